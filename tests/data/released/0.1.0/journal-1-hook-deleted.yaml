# The shell hook, killed after it had deleted a StatefulSet on the way from 1Gi to 2Gi.
---
kind: Namespace
apiVersion: v1
metadata:
  name: t99f213f3
  uid: ea408552-93e1-43a0-b43f-61931551d111
  creationTimestamp: '2027-01-02T17:24:45Z'
  labels:
    kubernetes.io/metadata.name: t99f213f3
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:45Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:kubernetes.io/metadata.name': {}}}}}
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: default
  namespace: t99f213f3
  uid: e1d2b25c-bfbe-490a-8b38-495dbfa1e356
  creationTimestamp: '2027-01-02T17:24:45Z'
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.r.v1
  namespace: t99f213f3
  uid: 37eb5aea-f70b-4a0d-9c03-9ff8e4d675c4
  creationTimestamp: '2027-01-02T17:24:45Z'
  labels:
    modifiedAt: '1798910685'
    name: r
    owner: helm
    status: deployed
    version: '1'
  managedFields:
  - {manager: Helm, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:45Z', fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:release': {}}, 'f:metadata': {'f:labels': {.: {}, 'f:modifiedAt': {}, 'f:name': {}, 'f:owner': {}, 'f:status': {}, 'f:version': {}}}, 'f:type': {}}}
data:
  release: SDRzSUFBQUFBQUFDLyt5WWIyOFR1UlBIMzRybDM5Tk51NXMwdExIRWcvN0MwYWFYY3YyREdnaXRrTmM3U1h4NDdXWHREUVRVOTM0YVovK1dWbGU0QTUwUWFWU3RwL2I0NjVuUDdGajlURFZQZ1RLYTA0Qkt2VENVZmFZTG1WdjNOb0ZNbVEwa2xORisyTi92aFZFdjdMK005bGwvaiswTmQ1NGNqQTcyK3NQOXdad0dWUEd2WEpDQUZibk1uRFNhTWpyUjFuR2xpREJwcHNBQkRhaDEzQldXTWxwN3ZRMm9XUEhjb2NJVUhFKzQ0L2hjSHNERWY0SndsZ1owRGJuZCtnMTNvcDN3b2Qwc2NTc2c1VExpVnR3UlRoeFlSNVp5RFpaSXQwTUR5ak41VmZ0YjkxR0ZNdUlkWmJwUUtxQU8wa3h4QjVheU43V1UycmhiZXQvWjhGU2hEaStad3NDNnlmSEpLazRUTlJrUFo2OW5INlA1cTlNaTdwKzhuODllaEdMei85SGkzTGpwWmZnN0RPd3lPUnJOWDg4aU94bnZMUmV2dk0xTmpxNksrUmpuWmZ1d09TeXUwdWMybVYxOW11b0xCY2ZuemJ6akpFdU9sc3VwbXEvaTR5c2xOc1AwOVV6WnlYRTBRdC96OUhrV2p3K05PRDdKWW4yK25PZ1ROZGRYbi9oc3FDZmp5ZktrcFU4Y1BmOGtCc2xhcE9kWnZYNDJmSWZQNCtYVHB6U2dxVW1jOUVIb0loQ04yRERhMlIrTlJ2MkRjRENudHpjQlhYTlZZT0Mya2JSaUJTbnZqaHB2WVlpdThQc3lESm4vSWtZTHFSb1BmN3Yzd2NId1NiZy85eVFadlpCTHhLZmlCdlBYU1RiUE1ydTdqbWhBMzBtTlVGODY3bUJScUV0d2VOSXZFVXhpZEcwekVHak1USExLTlY5Q0N0cWRHU1hGaGpKNnhuT3VGQ0FOT1dSS0NtNHBHd1RVZ2dMaFRPN3A1azZzcGp3R1pYSElzNngwanQ0aFgwc0JMK29kR3didkZvWjZ3RU9wVHhqdHVOU1FiODh1VTc2RTdiRVpIcm84VThxbHhuSUVVZVRTYmNaR08vam9hNUFyWlQ2YzVYSXRGU3poTnl1NDR0c0tXM0JsSWFDQ1p6eVdTam9KWGtXU200eXlOL1J3T3FVM3FHUnRWSkhDcVNsMEdmOFVIOCs0VzFGR2QvRVkvbGNqeG85dWJ4Q2Vld1RsaFQ2MEw0eStNTVpSNXZJQy9EUjhxWnpsQmxIQldXNlRvYXVMUWlNc3oyREJDK1hvN1cwamFLeTRURjkyQ3Z1K1pIc3RUVGk1RUdEdHFVbjhFbm9CUEpubDBzRWZXZ0M5d1d4YlUrUmlHNG9jM2hkZ25YKzJ6dVRiMEVkSDBndkI0UHhqR01HSnBJeWN6Ymp3NzZYUmFOR1BCb3ZCZDhUVWIvc2xxS1dheDZMYWVQa0Y2MDhBNnpQZnd4R3crMW45QVBGalVHMUlqQjVCSWpyRk9EMld1V3IrZndXNTd3UU9aaXlnS2RkeUFkWlJSbnU5M3JYK0g3bjBDV2ZWaFdqMy9rdk10VzR5elVpWjZHdU5lV2FrU2ZPMXJpTE5yalVoR0N0R1BrQmNEWHlhR2FtemZLMHg2bjV1bFdSR0loeFdhZlovSTZTVjZkSkNVRVh0dkZKZFRXK3J3SS9xTHUwdUpxUldnWjhHZ05yVUl4NERmM0lXTlY2MkIwUVdHdHVkM0xYMkpPUWhOaGp4YkxTbnRpbnArQ0FFZ2JsajZwSEQ2YlF5UGF5Z0RSRWpDRkZIZHd1bWpuK2tpcEV1Vk5jYWYvNDlpRnFON1Y2S2tyZ0Z5ejNOaTVHcWQzVnBHbndOVFVtOG5WMjNzTXIwYlh3bFB5VmVoTFI3WW10bWo5UzlrWkdtTmJaZGxibHNXWDhRckpYb2J0LzBDM3RmcHZPdXpFNENXMDIwbGNGT0w2M01kVDl0SDZ0c3F4M1JaWDlsSkRxU1A3S3E4TUwxaUpmejk2cTNhdnRPeFZYR2I2dTVhdld2cXZ0VmRWOVhkZTEvSVVVUFhVc0R2QWlxemRzVTNNcmdIZGRhVG0vL0NnQUEvLzllQVRFclR4TUFBQT09
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.r.v2
  namespace: t99f213f3
  uid: 0273b9e8-604b-45a0-afed-be02d96b304d
  creationTimestamp: '2027-01-02T17:24:46Z'
  labels:
    modifiedAt: '1798910685'
    name: r
    owner: helm
    status: failed
    version: '2'
  managedFields:
  - {manager: Helm, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:50Z', fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:release': {}}, 'f:metadata': {'f:labels': {.: {}, 'f:modifiedAt': {}, 'f:name': {}, 'f:owner': {}, 'f:status': {}, 'f:version': {}}}, 'f:type': {}}}
data:
  release: SDRzSUFBQUFBQUFDLyt4OUMzZmJPSzcvVjBGVjk3aHBMVC96ZEkvUC9XZmF0Sk51K3RnME05MXBuTzJSSmRyV1JwWTBJcDAway9oKzl2OGhTT3BsT1hHNmJYZm1MbWIzcExaTWtTQUlBaUFJOG5kdGhjNk1XWDByc1JxV0g0NGpxMzl0amYyRWk4OGVpNFBvaW5sVzMrcTJ1enQydTJPM3V5ZWRuWDUzczcrNTFkemUzZHZkN0c3dDlENVpEU3R3N25waHU5bnJ0TGM2bloyOUxmbUN4N2liK0xId285RHFXNy9FazhUeEdBeXRaR2pCMlBFRDV2VWhUcGc5MTc5TW8raWNwNzhrakVmenhHWHdPaHExeE43ZXVOdnBqWHN0YjJUSENZdWRoTm5iYk1mYjJlN3NRaGdKU0pqalhUV0JDMGZNZVI5ZVlpME5tREhPblFucnkxcjB3MmJhUktmVnNScVdlc1hxVytxeHRXaFk3dFJKaE9UU2pBbkhjNFFqUDJzbVJxTi9NVmR3cTJGZHNJU3J2cldibldaN3FjZUhJUmRPRUhBUVV3YjZOUkJUUjRBRGduRUJFLytDY2ZCRjAycFlUdXovbXRaMzBaVlVCSkY3YnZYRGVSQTBMTUZtY2VBSXhxMythVXBLK3JDbGEyOWVPYk5BMG9Fa1c2ekh4ZUhQcjZlam1SY2NQdC82K052SEw1MVAvM2d6SDNWZi8vN3A0OXUyZS9YVDN2anZrVGo2MFA0YjYvR0o5MnJ2MDI4Zk8vencrZVprL0E5OEpnNWYvVHIvOUZ5V2kzZlkxZjc4MTlsTDduMzg5WStqOERoZ1AvODlLL2V6RjN1dkpwT2o0Tk4wOVBPdmdYdTFOZnZ0WThBUGYrN3N5Ym8velY3R28rZjdrZnZ6NjNnVS9uMXlHTDRPUG9XLy91RjgzQW9Qbng5T1h1Zm9jMSs5L01QdGVSZnU3Tzl4K3Y3SHJYUDUrZmxrTUxBYTFpenloSTlNS0lwaFo2Ky8xV251N08zdGRYZmJ2VS9XNHF4aFhUakJYREpPY1pLN1V6WnppdCt5MnRwdFdaWDgvMG03M2NmL1MxRWUrMEZXdzUxdDcrNXViYmQzUHFFa1JlSFluMGp4TVhJang2OHcyRTRjODlhRmxNUnpQNVFUNjROd0JCdlBndzlNeUo0dWk2QTNrbFh6bUxueVlSeDViNXpRbWJBWkM4WDdLUERkSzZ0dnZYY1NKd2lZbElhRXhZSHZPdHpxOXhvV1p3RnpSWlNnZER2Q25SNDVJeFp3K2RXSlkxMjVySjBsRjc3TDNxWXRaakpZbmhqQmlobzBmVzRVQ3NjUFdhTDY3cytjQ1ZQZDdzdE82ejdOSEQrVWs1RzU4OFFYVjgralVMQXZPQWVkSUlndTN5ZitoUit3Q1R2Z3JoTTRhb2FObllDemh1VTZzVFB5QTEvNERLbndraWkyK3FmVy90R1JkU1lwdVlpQytZeTlpZWFoNXY5TWZuenZpS25WdDFxeUcvZ25Jd2EvTGM2azhGUVFsTXpEZmY0MkNvK2pTRmg5a2N3WkZuT2pXZncraWFTb3lGTGlLcFpWSGM5REtTd3YyTmlaQjhKYUxES0NuZ2VPUHpzcFRPeXF3VVphTW5ZNnJzczRmeE41K0lwMXpCenZZK0lMOWk1MG1YVW1SMXZwVFdSRnduNmZNeTd3TXhkUm9samZmZVVqSVpJNS83WXdNdUY2bW5NOGRselVTMFpiZjBjeHhXYVhCVlZUczY2b1pyV1FzUDRmRU5ZWDZKMUlBYXVXMVVzMldrZFVNMG5zckNHSnNsTEpwM1ZsenBUL3M0amNkeEljT1dJTmErYUUvcGh4WWZVdDI3YUg0VVA0Z0FQZU53NVJxOXFKR1liWlNQZEJEL1F3bE9QY2gyeVloNkhoZEg4WUFraGU5ZUdTamN3WEhPWStwS004RENYWHNhd1o1RDUwNUZjenpQZ2JRRzZrOVJPUVZLU1ZHNnBOOFR3VjhyK2crR3J4WllDVUN2bGZKZ0RwSXh0UURMRG4vVTVXaStxZ2xJWHNXV25zY20wQ3JKS05QcUJzNUl2bXBhUlFCNEFVbU5JakcvYVBqc3lqMVJUa2hhZ1BVb2dLZE9lRXFWQy9sS28rRklWcUdBN0RieWRDT2JOV0tVUGVLQ2NxRmFhckQ4WnlGV1dwZHg5WjhrYXFkR3JBektPdmt5N3YvNlJ3QWVRdFlxNmtEYWxsN0VObUdQTlY2YkhNUGYxQm9tcUlMbHBOZk5GZUhzNHltWVVCekpuUTNBZ1dMS2w1bkZyVGZMZTBVUzBRcmExckg3cXYvQjg1cTZTN3RZWnEvbDd6elRSZm1ISG00ZGZOT2ZNMnpUcWFkZmViZFZiRHdvQlhQcUJURWR6S3JjU1UxTzY3cmh3QXEySEZhazB3WVNGTEhNRThlM1JseHhFWENRczlsdGc5RXczSytXRDV1WnVidG9XYVN6UFhDY05Jb0lTWjNreFpNR3Z5YVV1UzM0ZWhsWXZoTmVUbkpBcUNrZU9lRDYzbDhyYkhBaWFZSGV0WlBiUkdiQndsek1ZZjNZUmhTdzM4eHVldXk1akh2TXFLTHBrL21RcFpnOTNwcUJLRktTb0wyek0vdUpoelRhbG1iZDdJTDdFYng0VmRNTFg0eW5kTk1qelhPYmw2d1lob01nL1Znc1ZKQlBNK08ySkZhSFN6dDlmYjJ0bloyZmxrTlN3cDE1SVB0NVhmMnU1MXV6dGRMQjlQSFM0RjVJTmhpVnl1S0E1WWZidlRhVmlLcjUrUnI3NWFiVlZ4Vmt0ZHhsdnJUQzZyY212NWxDV2o4YmJuc3U3bzZ5VncrNzlHQW5lL1RnQXIrYjNhUUg0djBkemFidS90ZHR2YmUydUs1dGJPWHFlN3U3bXpmYmRvN240anlieFZNeDVIQWJ0YkdqZnZrTVprNUxoTlp5Nm1VZUwvZ1NRMXozZDUwNDl5RG81czZTK29IOXZmVUQ4bTh3Qk5uUTFPN0w5S29ubHNMS3gwQnBWM3BneWk5Sy9NYjJwdFlxZitVdEZvMnJodkl6MUh6Z1RXY2NHU2tmbHR3b1Q2RUV2SHJxcmxvYVU2V05WeXJwLzJ2Nko1RWpxQmJhaXArbTBWaFNxU1AzUGkxZlRoOExBQ3JkaDNITkoxT0xZT04wd2pkM1BCUEk4amI2bVd3T2ZpUjQ3aGFoNnNwRnJPU3k1WUtKUlQ1MHFuYmpYdlZZZnVKU1htdWRLcHEvajgzZnlCblc1M2IyZXJ1N1d1UDdEWDN0N2QydHJxcnVFUHRIK01QN0NlM3QzNXI5VzdPei9FSy9nNmhmem5VTVNrYkwvbCtKQ1NYZkpVOTNydHpsYTN1KzZpYTd2VDJkNXViKzZ0b1dSM2ZwUm4rNU1mZW40NHVWdlJibjBqUmFzYi9PdnAyNzF2NmVaR0FUdG1ZOVYxTGVPM3NGQVd5NXVxVyt2bWN4VlFSYVZkdlFEK2o0UW90dHBibTV2YlcydlBscTF1YjZ2WDNsVXV6TzJ6WmUvSGVTUnJ6NWZkLy9iNXN2MWovSk52TTVOV3RIcVB1ZlFuaWJac2QzZDZuZDdlWG1kZG03UzUyZW51OXJiWHNFbmJQOEltdlk1R2Q4K3RUdnVPeVRXU0RrUnVJcjJPUnZlY1FMa2grWjd6SlpxTGVDN3NJSnJrS2l1K3A2cFI2YU4zemJuTmIyaWowaDBMeHhYK0JYdkJIQy93US9hQnVWSG84VDdzdGR2eVZ5bWwwWGg4NU05ODBZZjJPcHRkeTd6SExUQS9QR2VKSnpXZ0g4cFoxd2ZQNTg1SWRudlZMdG10ZmRQN0lyN0hYQ2RwK2x6NFViN3lvYVcydEt5cURacTVpSEFucWpqYlQ2SnpGaFkza2lyMzRweGtVdHpWNHNySE5WK05HMnUrbTcxMTlXMTFUQ2w3M3h1bFc1WndQUndPODhsRDhtc2ZIenB4akYva0gyOGsveTRXY0twL01yTWxMWEhSa1g4YjhvK2NOZW56OTZrYi8ydTJBWllXTmFPYnRTcGxLbXRXLzdUQXdwTEpPZkt5YlRCOGVDci9GbmZCaGtQckROOU1QZjdzZGJNTmxqM1JlMkJwNDkxWHZ1bzBWbUgySEwyc3dFcy9ZUHlLQ3piTDBZZ1oyMW1scUJSenpGRG1HS3M5S3c3ajBDTGVmai9lNGd0Ukp0Q081NldNa3ZZaS9hRWxPZEV5Mi9acEdVelV6cHBlZThJc0d2ZHVPVTBBcUdnOFYvVjlLNjdJWEZqUlFKck9JSnNwTTlLSjQ0RTNLajQxS3J1Z2xRbzc3L0pOT2VaVm8wSUMvdzBFdnNqWmtzWEllWTdad3l3OVpMWGhLSmNaNGlMbnZzWURheUh6UWVhRHpNZTY1aU9iTXQvQmdLU1Yvd2ROQ05KQVJ1VFBhMFRjYURaelFxKzRFSmtXT1crN3hiRzR5YWVVUFh6UUd2bGhLLzhPd0VNNG1US3p6TUpUbFJDTjg2YW5DWWNDUXNZOERsRVlYTUZQYzM3MVUvUUZuTkNEOC9tSXVTS1FSYmhjSmMybEdNcFBEQkxtUm9sWHpHbDdpSGw2QXQ3dXZ6bjQ4SDcvK1FGK2d0ZnZmamwrdTM4RUx3L2Z2am80Zm45OCtQWUVUZzdldkQvYVB6bjRBQzhQLzNIdzR2UEx3NE9qRngvZ3c4SFJ3Zk9UZDhlZmovWi9Pamo2VUs3Y1NLeXE5OFBocHdONC9lSGRXMVBrY1RURzQ1V1NCclhDQjE5c2xDdkJiWTB5amU4K3ZqMDR4c3FLeGQrOGUzRUFQZ2NUbWdOM3l0eHplT3hPblhEQ0lJekUxQThuR3hBbFlHSkFUZmpid2NIN3owZjd4NjhPamdkeThRa0JrMXpMeU9mVHhBL1BtNFY4UUNiQVp2TnhzZmw5ZlR3VjhrRW1OWXFYMFR6d0lJamNjK3h6d2dMbWNBWitDTEdTc0xSOG9aMVRHRnExbXV6VzBJSUhnNVJxT0lPYkd4Q0pFME9kZmZFRnRPdHc4SS9Eay95N2wxRnlQcWpWSHMvT1pVL0E5Z3E4ZFQyc1doYVNRcHIvNlY4OENqOXprZmpoNVBFR1hFT2MrS0VZUTMxb1BlSkRxNDd2UGViTWd6cHZ5VGtzSjIwTC81MjMyOTN0MXFRT2tqYW9ENGZ0ZHRzZUR0dTluVHJJLzkyQWZnMmUxR3F0Vm4xamFEMkRSYjd0d0E4Wk5pb0wyaUcyMVltSEZuN282dUpGcmgvUFEyNWtIeTU5TVFWZmNGQ3hIOG5nWml1YUM1d2d6UlpMa2lZY1hMRGtDaTZsMG9FcGsyTEhnVHRqQmlLQ2hNWE1FWVV4T0pmMEZQTnR4MUVDc1ROWEE5aUJMbXhDK3hsNFViRVVwRlJKNHYrZjdNUzgzZTR4U1U1WGZXUkpBb3ByNmk4a1RNeVRVRVY2OHY5TkVoYURmZkE3MUE5RHdhVHplWkFrVVhMelMraGNPSDdnakFKMmMrTFBaTjAzSjFIMHhnbXZqclcrdkhHak1HU3V1RGw0OTdJT3NzV2JHeGdsekRrdk44SUR4bUlrRmp1WFYxNlllQnlGclBoRVU5dkpQMTBzNnpOcGNsa0NNK2NLZnA5SGdzSGxOQXJTYzlVTkhCc3hqVGpESXRNbzhJQXpOMkdDTjRzNTBYT2VDVWVkdDRiRHg0ZmhoUlA0SG1qenV0R0g1cFBXY05ocDZaNXFPUXlOL0xsekFiYmJzYmZiN1NWUndwQXgxdjhRVG41N2Z3REhCL3RTWDczNzZmWEI4eE40Yy9EaHcvNnJneUlId3VoU3pqRlA2Z2w3RGs4Zi9XWS9tdG1QdkpOSFAvY2Z2ZWsvK3ZCcG8vaUNtVXpYQlp0czlkRWVXdzF0aStYM0Ewa09Qa3B0cmpSUmFkd1dQUmhaTUc4ZTBLcmgwUzc4U1U3WVJubVlwU2wxdUc1VmxiRDg4Q0lLTHBqM0RzZEVOdlNJTjRiWmVidTA3QUxwd1pQNVE2dVBoWlNsVnNTNTBTeU9RaVM4U0JtK3VVUUlYbVVnNVpZTFp4Ym5DUXFjcWg4V2RSZ09sNnVwMVRxWmlzQi9lL3JmOSs5ZWZFNk5oMzcyV0kvQkk0NWZONGNXM09TVjNvWXVGMGFYeFU5cXlzcGhhY3JpUlRyTVhGZjc0bUNQSVN1cFgyMTU3S0lWem9QQVRIODE2VHR5UWpKM0dzSFFlaHhHZ0FNUExscU1rYkhkek5zb3pzZEZLVDg5WGxaVFJ0WWVjWndCS1o5eWJYZUxieURKOE5GSlFqK2N3SHZsaDZpN0YyQm8zZGVSakRKdnVlQWtac01pdjJrZWQ4cnFCdTNhYXRVeW0zTTFXYzlUOVhwemc0eUFvWFZ3ZlB6dU9CdVRXcTJUM2h4UnF6MUdSVktZbDhmelVQa2l6b3daMXc2Y2llT0hEZWtzU0RrR0pjYzRIQmNzYVVock1mWkRuMCtiUzFZc1lXT2pxc3dZL0hUMDd2bmZEbDVBL3FBTlBPSXRIQnVBL0QvMWxaTExtY2k0bGNsN09wNDloaTA3QVY5U2JuLy9aZi90eWVISmI0UDZlQjY2d285Q0dGMEp4aC8vM2dBSUd6QVBmZEVBZjBtR2NDa21DN1grZWZyMDdIOU8yL1plOCt6cDQxTjJjSFpxNndkblR6ZitwN1h4REVJWUFKK1B1RWprQzUwR0hCOGR2SDExOHZNR1BKWDJVVFpSS0tGL2hxZlFLV2xKZnd5UFZmRUJESzNaME5vd3RpYUVGblRhN2ZhSzhnOEdHUC9mUUJQOTJJY0IrS0hIdmp3ZVduOTc4K3JrL2NIUWtnTTNqMk9XUE5hRXFKNTNHdERaMk5oNEJyN21wNlRZdCswTkNPSEpRTkgrdjlEeVcvQS8wR2wzTjZGZlFVWks0NkplbUowenVkaExVQjZjU3lXdlpqeWtRL1hUd2F2RHQzQ3RKUDdCWXpVdSs4ZXZmajN0bkcwb2NseklQZTJlYld6QW9sNFdoQ3JmaURtZXVzUWs4QzlZWHZiNjZDV05mUlo0SFB4UVJIRGhKTDcwSS9pejFQWGxEWmpoZ3RaN3FRckthWUUrUEw3UmJNbGFDelk2aUtJcWZ3bmZIdFN2bThhVU5lZSt0N2pKZlRjTFBxMWNDci9oaHFBZmhhazlLTEkzcmI5V1V4L3ErWmR6KzJITi9JNVd3dUxBY1JtWExjbDFhdE9jVEVzZlJJbm5oMDdBbTdndnZFYWIrTlk4bHM3QUJ5Rk45T1NxS1QxMlA1ejhnaytic1pNSVgraitxWlZuMDUwbkNRdkZNYnZ3c2VldEhQSGExc3ZIYXpTdjZsTUU1S3ZUUDBRamRNUzhWMW1sZVVhTlpXZjlQMWpDVDUrY2xadVQyaFltVElCYU1PczB0cFpSU2JidFQ4SW9ZWFlZQ1hzY3pVTVBiR25PcFBHTEhURk42UnhhaFlxdkUxeVlLYzVWblFDVHBPUm9sR1prTVVnSFRNY0ltaVkwME5RUmdRVmNzOUFycU9SY0pRV1JMaGI2ZitWK0s3T2NVN0RSWEpRNGN5SFhHamkvaWo4Y3Z2d3dxTi9VOFhvanNCT1lTemRWU2JkSzk1TW0xa2hoZWk0U1VOZ2dGUlRRNGdGcVdEM0loa2xyaG5MTFMwcmc0NVNKS1V0UURlaklkWjBYN0pCY0FBay9DT0RTQ1FYemRKQkIrdXh1TkdNY3Q2SFYwbXJNTGxtU0VTdW1UZ2krZ0tuRGkyM0drY2NiTUdKb2FvRzdqcHdFNEVXWEliaU83ajlUaS91aWt6OTErT2NvaWFkT3lKZjFDRW9oNWkrQ2JRZVI2d1RTejlJOG5LWGVsbTFMQnhobUxKa3dzR09vWHkvcVVoN3JxVGlXcHp4VVQvbHI2Zk9FMHUwczYzazFwS1ZCVStPeExDRm03a2ltbE9qUTh1OExOcXVVZGJoVkRlWitqQzVEbGh5ek1VdFk2T0s4UVJXYjlnQW5SS2tiMHNlV3F4ZHBrK3dMaUJNMjlyOE10S05oRHkyb3YzMHBMWENudUVaVkZyVlc2elQwS3h1cWtIWjJqSUhIQWdFTEoyTDYySlNUbGw1YUxqbGpibGFzY2I5QXZYMXoyckgzenRDM2VJSmhneWdSWUlkeVBlZjRnZnhVNFRHY21vQ0I3TmZRZ3JNaTJhZjUzK3dKazU3ZzQxcnRHc2V1YjdjWDhEUWQwSTBOT0hzbUoweFlKdklyUlZDSFlZc0JVZE1hUHBIVVNPSWtqOENHUEdFYkc0dUZwRG1DNVdWSHFvREtKSlROUmZIN01xOXVialNIVXFvc0dFQWJ6bTdWTFFlaDlpOTBpQTN2U0lzQzcvUGM5eHJRYkMweFJzVmhsREZRVDlUTmF5UFdSRGZkbDR1eWFKN0k1djB4aUtuUElabUhNR0lUVkRVRlphSDg3MlU5NGVsMG1vRWFZclU4Zi9xSW93QjIyeHNsMmJtYytnRkQxNlZLWXVhK2g2eVFuM1hQcW9STDg5Tm9kbG1rS2lTazZzd29rdU1hQ1AycW90b01SM0V0azlmWE9FRXpyUzFZTXZORFJ6YjdESnpNUW1Bb2haZVo5bkhLVUdmN0hDWlJ5QnJJM3ZzdGZwcmx0WnFKSGJXYm5idGlSbXFpL3BGamJZbVYxNXBISGVTNkZBWEZqcHhsZUFhTDZ0bDVubHQrVjh4SmpCVTVnZzB3T1VsV3FuVE83N0FmNEMyRUIxOThMcmdKa3VGY3YwZUZaV3FrUk4wK0RaRVpadEpKUDZCSzBxcTdtZ3NrRmVORCtGWVdTQ2w0T3laa2szT0sxVXRWbnZGUTNacTNXRlJHWFNBM2dpalNyaU1nTjY4MzBwVXBhc3RtcGVyS2xPa3F2ekt2Um0wc2FvL2xiRjFWYVpuRDJJUjJONFpXZWppbHBRa2VXcHdKcnRwcmFlZG9hRzJzY0dudFM4Y1h5Mk5kMG9xY0NSR3dGZDZMOHFIL1BUcVdCNlBrM0tCSG9IM05uQXZRVEZkZTVXZEZsN2o4Szg5VVQ5bUZPQVViWSsxcWlsWkhyN1VvUzJVczFSdDA1UXNsRll3LzlMQW1KVFE1U2Fvb1dkOXMxR3IxWFBIYnJWODZ6UlFCSFVVQTdxaDBqT25US2ltdjRmSDVBOW5EcGFtL1lsSVdWZlpKNW5DREg4SnpIUFEzVGd5M0Q3clV6SjR6a3dPQ0NqZ2Fnd055TlpTWTlVTVQxSG9TaXFIZjIyZUNqakF1MlpHK0VsanBuK2RXQ05ocUtOZjVMRW5tc1Z4NUtCTy8zSXkwd2ZKVlArRnJyMFAyM3grYWJRSE9HSWN3TWg2RUg0S2pZZ3hLTVVSajhHZXp1WEJHQVRQNkJmWkRxYU9qUkxJcVpENVc2NFQ4VXBxbS9JNEJWc2svNjQyLzFSSFMwMGY4ckJ3Z1hhVmh6dS9RV0Y1eVpTZnpjS0M3cDFXWU5oaVZHbXlkTGFCc0EwZ3RCRG1JS0graURGTnNiMUpPM1hnUmNsV29BRjRhMFRFYlFGK2hpZS9mcjdLcXdLa2syNy9OcDhSOXVjKzVDYmM4YWppSk4xVklTNDBWeHFHV203ekRSdUtkc0ZtdVFiWVpvMzh3dWViNWZRajlVeGFZU1o4dDdVcVVMYTkrZFYzYnEzYzhGbzAwUjJGbFM3aXN3THFxWWlobzlCYzZYbGd5MkFVVkpMSTM3cmJlMVF1aGRDRFdNdDBsdTdVVWZWbGphYk9rWlNaSmRBbm5OMGplODZQOXd6Znc4dmpkR3poNUI2Y3ZqL1pmblRWUkxlTWx6dWVNeFJ6bUhNWkpOSU1ndW1TSjFJSU9jUDhQdlpUaDBZeEZJWlBPSnlTT3o1a0gzQS9kWXRCVE5sbWhXMlNmNmpwUlNBNm5TaEpLbzFZdEU3VnFtVHdXcTlSOW80L012S3c4OHRsU213RDU2VmlyWFcvMW44cTN0NGJXb3NwZGlOTjh1RngyaytRSmJ0alVhcExtaXJTbFdxMVhuUmlsUitpdXR6Zng3Yk9samF6OFYrTlNmMWJCSWJNZnF6TlFNSTJrd3JnL0FOdUVrMWJaNW9mQXB5d0lWRXFJUHZ3dytQQzgyKzVzdzBOdzRGVlVrV05WanVCVUhycEZNWjVFdG5sOWNGMkk2eXdXMStXd3pnS3VyNWNkYW44TXQwVjdGaWZaT3UvNm1nV2NZYzA2dW90NVMvSUJDejJzLzg0Z2FUVVJHT1pMWTlOTzdMaSt1TklONmZkTTQyM1RXTU4wdUZZN2IwQ3RkZ0g5UWE0cjZtU0pmSzlXTzE4c0J2TGZpOFdpb1Y4dlJHRFZvL3FLSUVkMnlIbTFuL01RZm1KWEVhWVVNTG0yeGExTUU5aHJnS05UaXJDZkVYb09pajdwU3ppaGVwSnprdXJGK0NUQWNyU3NZNmNSTS9zQ2xjZkE3TTNaRjRCNzNQZ2dpK2lvWDB5a1pWQUt1NVQyaDhxOGVIbDRkSUJwVUxqWnBWbGl3VFhnTVJvWUFJOERYenl1MWRvTjNiVUc0Rkp3NHhtRTdJc283bFVpMS9OYmQ2dmpkdVhYS2dLQjZGSGYzRUFJRC80WFd2OThYSWprYmRScUxkbFdKUTIxMnBicVVFT2JudFFoZWh6Q1UyaWJmVEJrcDJvaWZjb0crbkV1Z2djVnNwMXVDbmJTZlQ1M29OajJEUHluVHpkd0kvR0I2ZGVXNXB2bTRxbC9wdm00c2FJUGFvK3VWdXVWZHUya1NHd1VPMldLYmxZV05hRlU1RzJ0MXBWL2VtckxMMmV2RlZsRHl5Zyt4UXZjYmF3S2NKbW90WkovMUJkbythckNWT21LU2FWRDRsTHBKMXg4cnRDdVp0TmJHYTIrYnFSV1UvOHFCU290czRoVWYwWnpvWU5RdW8wR2VxdllSaFBud0FmRzRISjZwU2FxMmNrM3dVS0lMMXhUZTBVMGlnWCtXSHNDU0JDVzB6Tkxkam0zZTE1MmJGZDFUeStmVEk5VVBiQzhBeTliRmRObGdwYkRRN2V6ekVVL1VYVkNONFgvS0FibTh4aGtYLzdHV0t5Q2VQNGZERmVOeXM2aEUrTUxEaCtVOG40ZU9KeXJpeWc1c0MreEUrSjZjcG1EVUowaVZsYTJublNPbEFBdnlkMEt3MTdoenkvRnlkSndhbTRwWHIwdVNuM1dnWEt2S2gzZ3NyL3dvTHd5WE9FUWovMHZ6RU5udUZvcTB2RTdGRHk5eXJTUnY2UlVqa1JGV2poNC9uak1FdTE1cHZ2ekdJNTFRczhNL29pWmJUK2NFcFV4dUh4NFZtcmh3SjlNaFRvWGpSWGprcmxaaU9JYTFCYlhDYzJxdTRMR0NxR29Ib0tLb09ZeWU5ZE9wYS9Wc21YSWN2TDhYY3VXaFJtcWxOWm5TRitSUXRUNHVYZ1VNdjhHTGwyd0wwdUJxU2pXNnp3K3FNb0I5UlB3cGNPZHIybGpwVUpGTDdWQWU2MTJMU3Q1TkhpeWFNcXB1enJlbTVNMmxPNHNQemxYaDlTbkNadEZGOHpESkdjbTVjQnJBSTlRQ2VBR3BFcEZWanVXVXJkS3Z3cWpOM2ljb0ZsVUo2YVJTZzJ4S2xtMUxCQkZMbHExV3ZhMThUVnkwYkxYbEl3OGQzSGhpQUt5Ukc2VXFGa2loOUk0clZCY3JHbDBvcXFSdlUvdjNDak9qb1NnSWFycVhydWwweVh1NWtTdGhyS2NmNkdpaDh1N01QY2hXZ25VM2JTMEsxdGZzUU9FQ25mc2gxNWh4S1E5bGlJTDlTYzRIZXA2VmdZWUNaK29mVEoxTjhUS2laSk9rMzF0VWRPSkloMTh6NVB6UWVwWXN6VEFTU0VYZHc2RTdGTGZRNnhPVjR5dUlHRTRVL3h3b21iR0w1eFY2bExiMWlWdFdkL1NkRUdIcE5yc1hHZXNmOWhZcURSR0U2MW1FOGU5a2l0aHpoblBSYkJWOEd0RHhXa2VERmFYdmlQR3MvRVZiS3h6Y3gweVlGTU5mZU15ekNLUE5Rei81QmVwZ2pRU21PNzRNMkJmZkk2Wkw5cG4xWlp1SEVtWFpMV1ZRNFhrQzNDNC9IdnA4Q1ljcXVNanVoNUhiZURCMUxsZytCekhVbXFIQnN5cng2eDZrRmJzNU41aC9xVnNqUmptdU9CZWsvWmhQenErZ0hrby9LQ3c0NnJGYjhXdTZ4MTBaUWxBYTFCMk1tV0FxU0VZUjhlTVA3TTVuSzlKR3dYaG5ETnc4dkUyVkk2U1RCWjZvQS9zT0RFdXNZUnlIRmNNMkhNZHpSZVp0SWhwRXMwblU3aWNPb0tweUwvUUxvcW1ZMVhQY1pxa0tWRm1BVDBSMEs1Tzh0QTVVOW5jMEY3VVd0S2V0c004UEc4ajdhUFBZUjU2TElGTDUwb05YNUZMaW4zaktKRjY1SExxdTFPbFZrU2tqak9vZ3oxU0lsNnE3Wklva1JWR0trYWhHOEVsYkFVTGxsY085L1E5UU1VazdyS1F5di9ZcUl4TFBUQkpyQ29QV1hrcWVsajg1T0dUd1dLVmoxd1IwOHRlbE8yYTNHYXNzMkxkbFlsQTdxUVc3cFBqYWEyejFjM3FKZHZIL2VPM2gyOWZWYVJROUt1ZHFFbkV1Rmx6cGYxVEN5OUo1VE9VYXQyVmMrMHArUW1zN2tIVjJxK3cra3ZiN2hlYXRIVXFzbW9YRXo3VUtDZ1pWS28yMWFIbW5GcjFsTXpwMFZ3VERlMG1vbXpMaGJadHl4N1pnWk5NV0dLYkZrUzZQWWQyOFU3UGNOa0RySEpCbHJaNmxrTzIrOTdNNTVneXFUTVIxVUZCbFhFa0Y3aHlLamhoWmxhazk5RDg5OUpDbHJhNjdzZ1R1Y1ZUUDBFRE5lZENzaGQxaEJ5b2dHSHNZOFEwV1Zydmw5ZjBiNlEycnNyZGhobER6ZWtJU09hNEsxcWxPUFErV1RlL1QxYVkrNmJiM3ZLYmFyQTk5QXoxWjlBTzJtMXJ2MFg1UENRNkNBaVdHVXBuS3R2NmtyS2N1dG9pS3UwSjE3a2M3dGhKZkM1dFRENi92T0RqNUU5WTZOTThIVHpObzRZcmdyclpFV3VPbUhDYTUvTVJTMEltR0Y0RnArMlNqWlhoRHMzcFA0ZlcyWk9oWlZJT2x6THF0ZkJVbndqOGJFNEQ5bUFUdG1BYmRtQzNTaDB2aHp1V01oUzZ4cjlMbmJzbHpaMGJ2WTBzVzZIQ2Q2bVUwT3R2YmxVWHEvVHdYV2xzbHc0MzhpWmx4T3k0U2EwSk0rYUVHTHhzM25KRXAwTHlLMWFnYVJMSzNQZnVyWWgwZW9xT0UrampoLytzMVZxbjE0dXpWdjJ1bkpYN0hQdExzMFFxanY2RjVzaGZla2hPQllETHU4aHBMa2wvYU9GOVdyaU5YT0dsWlZWZjVFaFNGSlh5eUhKSlFDYUxiRG0xN0xaVXNUdnluRXFiMDduemVEcStXRmJjRzZ1TFZxYWg2ZFpXSjZKSnYvWUtiRnZwSUp2N3VLd2JSNG5MYkRjS3g0SHZDaTZmeU5wdDFma2tuNEpUWVVyR2NGdXo2bmpzS1BLdUlMcGdTZUo3T21qMys1d2xWeGkyZVljWmo0cEFMcVRNVDFuQyttbmt4aGNONVdwaTJGRDVKTXJTVENJUVVkVDhla2w4Z1N1WmQ3Rk9WV2dNclRpSlltZUNDbHhmYnlITEtSSXJEcHFDdWluVGpVTFB6K1U3bEFSck9mM0NaRDZVTXhaU0dkVWpxcFphbFp3OU56bC90cDA0bHpDMFdrN3M4NVlHdldxbDUxcWxLQlpPMnJYeXR6Um5RWWt4NUJwVForL255MjY1NHdmelJEdmE1U09HdVZ3cFRHOWVaUUJVZHgrc21RVjZXMXFYbmpCZWRpaGVyb21MaTNuK0xBc01uck5ZbUtoSXBSK0xoMFBmUnNuTUNkTDlCSzI0Vng0T05UQmpsU2RFODZCakswNks4dHhQa2hQWkwvcmJTbmQzYUIwWEdQRHZkWDc5V0tmcmNPbXhhMkdRUHNHVDUxcDdQTm1BWjgvZ3lZYmFXNUdmR1hmY3UrSmxkeGxRTjNVczhiU3c2ck5hSWZnOGk1ajBNNkp1VGNCUVBxbGFxdW5zQzVVNVV3cU1YNFlzeWRhVVdQeXozcnhxNFk5TGE4bFV4dlhQTUZCaG1aSzM4U0QxdHFYMWE1cnJPUFdkR1hZNmQ1ZGFWU0hlVzg1dGFQK1Q1VE9XcWlzQlpYcFhOejVZUHFGNysvbU02bmJ1U21XUTl1RTRDdFJlVGVEUGZKMlFMbDFvRVlHRDZ4MjFLTk1ySWJSaTZnNFlMaHpjOWkzb1YrQ3hrekNlNWtIZ01nS1hUK1ZFaC9OVkZyRmcvL0xqV1dYL1Z2TFhuTmxlZmRYRjFKRUxQaGJDTFBMOHNjKzhtMzBrU04reUltZDFlcUdGbmlUcE1ldm5WWnVwMllxcnNOYTZQWmViRCtwMVlFNFNYTWtQWm1WVXI0TXo0aXdVOGhOS3hhQmV5TlRvdzZyOVlMVWJmd3ExMmtQamJpOHZFK1RxU1ozODE5b3J5dTQ2bHRQYXhPVzBZTlo1UThlZGZBNlhlS3VKQTYramtYazV4RlNZOGdoclZkV1JTa3Bxa2hzbEV4dm1oNjc4b1M1WFF4VW4wamZRRTFGWDVpaXRodC9Wd0d2VlZxM2lUTE90V2szZHY3S2NSODFFUzFaY0VZemlUQXhxdFo0YUdXMGhPS2diSDlRNDRJME51UDlaVEdUdFFUN3Rmck5LeTgvT1BUOVI2WEY1Kzc5Y3NPSnFoYzBzRWFEU3lWMmprcUp1N3dFbThGVlZPdmJEQ1V2dy9UV3AyNjZ1S0xjZHNGWTFPNnZvK1ZJVlJxaXNZcmU2Q3JPV1dhN2oyYlB5TTBQMUtobXBhTFZYM1dxdDFtMnVpdHV0UDhheWxpcDlYazI5MG9NclNGZUtScmFGbjFZSTlxcE0wTjRkUW0xVWNlOHIrcHUrYTZ6N1dqVnNWZGF3THJOVzZ3NnRzamFBVC8yeGdGMnBhWXhZbUllYldpK3BiMXRWeWtoNVc4V3cxYnRRbXRzZ0FENk5MbEdibW1NTDZxNG9KN3hTdTNjaUFpOVMrY1RxM2lqbUtYczhjODRaUjM4WnBPWlZGeDJCZ3lBczVRT01aaDRQNmpwak01YzlrcDVMcmtqUFNIOHplU2ZwZzZvVW1HSkc1Y3BVMk4xdGVLaHpSNXlFcWJpOUlSOGZsMjlnd1kxVEk1VzEyalYrZVBqd0NTeldPYmhVdkNPZzRqQzBYQzBVemtDclE5RzRkV1VZaDl2VlExazE3aityay85VzBZaXI2NkpXSi9TM1dwUDhhU0krVHk3WVZXR2dKUDNwQlI3MkJlSVZERXpBMGI1QTdxUlpuM1Vwb0lNQkZpcjZ0dEttRGdaS1NxNWhpaGVpZEdBQkIyOWZwQmVBeUtlTE9pZ2lLaTcxMkVkbkoyYWVYTGxnWnJwY3hVd1M2Um5FTFBFalQwcG1QSmNTcDNjakM2dUdwVnZtMUQxeVdLa2ZUdENpMStIazRQZ05ITDQ5S1Y4emhFV1dqc0Qxb1hqL1RKRjNhcXNQTjZ1azFsejJkdnl4NG5EdWpOVGRJYU1WUjdEdzlGMzVxZkZMSzdZWFZjTjVCdVd1MnFsYWw3ejg4dnNZVnB2amRPQ3FxS3VtbytqM2wxZUFrbi9LalVVT29sMVlacUhxUnVYbG5ZVVV5SnNiNDdqS3Arb2pwRC9mZ3c3MTZqSWhwL21oVzdFc3hBREhQRHdQbzh1d2NOaDVoZitPcWdZWEtXWUh5TUY3RlZVZWFSaXBETjFjMXB1NVlCRlhONWQrRU1qMWF2a2tOTUFyMzJRTHlBbXA5eUhpaUF0YjdZbXhwQSsyWFhoZ084bUVZN29IdGpEQWE2eHU1VnQ2aGxCTmpVSi9OYVBNYndXSDRLMU9Fc2tGeUV1aDdwVWpVbGpFVjZTNExwTll2R2RTV1FZa1ZGMHZXZFJCYTBwQ25vaktzNGlGUWU2YnRkbnQzS3pLWmNhOVdyVTFXNllCODJkUmZHN0pBNjd5QUt0SjFFbTR4WTNaWllKMUhIcDU3VmZRaFhwUVYwMGhvMjB4VUtLV1ZSWDNBa2p2UTEweGl2ZVFvR0c0YmJla2NHOVorVm9UZFlyblZsbldPMHhxek5NK21CMG96VFVqdXNwREt0NkN1d1Fpd3NLTHdqVzZDallGaGJHWVBqeG5mU2pBeHVUTDU1TURsbDhyNFpIa1gvejUzWnVEeWpkYVFqb0l5eStrbDllVlgzcVpSTE4reFRWTkJrSnA2UWNGeFY5d2JsWTNwNWJkMzZOTmRjTmpXdGlmSWRUOTBQSWk5NXdsVFQ5cU9VSHNoNnlscy9EN25XWnZxOW5OODBhUnVqUzBWUUQ3b09KWXZFU2VHODlsbTB2WEFNN1lMRW9RdVdlcjAzM2pGMyt1Qk92UDZtcTNaNnVyNjNSM2k5Vng1czRUWDF3OWowTEJ2b2hDblpneC96N3hML3lBVGRnQmQ1MEFQY2srTExsQ3JoTTdJei93aGMvS2RIbEpGSmNlMmJCL2RGVHNrdU85QzRPcjR5Z1MyWDNWL2RLR1EzcmxSeFMrVWJkeHZ0Y0lSeThkZFVYd1NYUVVUZmk3RU8rSnpWNDB0MkxQUTFGRTBVRkVIaVVjeTZKdkJsZytEczJzbGFzR0RlRno1SWZudk1RTG5ROXA2SHJMTGxoS3gycFdKL053bjJ1Z3NlMnRyZDVtNmFlM1VTZzVVK1lIL3ZZTGwvYTY5Qlpucmh2TjR2ZEpOUFlEVnVDK3VJcFpYNnBLNGMvWUN6WjI1b0hJS014akU3MWRqZVNVWjJzZXBvak5Zbkgxd2svNmNMMG96eFBOUmlFQ0RmaTBQeFlzVWFsaHpPdERiN3ZkdmdYRjdINndaVHZObmMxMnU3Tzd0ZGxiQjdac3E5M2M3Rzd0N3U1dDd2YnlzR1hxRnRBQ1p0bm12NE5aMXJEVUZjMmZnMmhTZUw5VVVMK3BZcjUzUVoxbDBHNzN4RHpyL0JETXN4UW04SzhEZXRiN1pxQm51ZDRUK2htaG54SFdCTUhYRVBvWm9aOFJjQTJobjVINUlQTkI1b1BRendqOWpORFBDUDJNME04SS9ZelF6d2o5ak5EUENQMk0wTThJL1l6UXp3ajlqTkRQQ1AyTTBNOEkvWXpRendqOWpORFBDUDJNME04SS9ZelF6d2o5ak5EUENQMk0wTThJL1l6UXp3ajlqTkRQQ1AyTTBNOEkvWXpRendqOWpORFBDUDJNME04SS9ZelF6d2o5ak5EUENQMk0wTThJL1l6UXp3ajlqTkRQQ1AyTTBNOEkvWXpRendqOWpORFBDUDJNME04SS9ZelF6d2o5ak5EUENQMk0wTThJL1l6UXp3ajlqTkRQQ1AyTTBNOEkvWXpRendqOWpORFBDUDJNME04SS9ZelF6d2o5ak5EUENQMk0wTThJL1l6UXp3ajlqTkRQQ1AyTTBNOStPUHBaRVVEbVB2Qm5haU9FME04SS9ZelF6d2o5N0srSWZwWkNlNVhnend4QVdRR2FyUGVmaFNaand2VlNibzNHMjU3THVxUDdZcEoxZndnbVdRRlE4eThCU2RiOU9raXl5akV4UDZNUjZPZXhVQWlqN0x0aGxCSGlEQ0hPRUc4SmNZWVFaMGpzQ1hHR0VHY0ljWVlRWndoeGhoQm5DSEdHRUdjSWNZWVFad2h4aGhCbkNIR0dFR2NJY1lZUVp3aHhoaEJuQ0hHR0VHY0ljWVlRWndoeGhoQm5DSEdHRUdjSWNZWVFad2h4aGhCbkNIR0dFR2NJY1lZUVp3aHhoaEJuQ0hHR0VHY0ljWVlRWndoeGhoQm5DSEdHRUdjSWNZWVFad2h4aGhCbkNIR0dFR2NJY1lZUVp3aHhoaEJuQ0hHR0VHY0ljWVlRWndoeGhoQm5DSEdHRUdjSWNZWVFad2h4aGhCbkNIR0dFR2NJY1lZUVp3aHhoaEJuQ0hHR0VHY0ljWVlRWndoeGhoQm5DSEdHRUdjSWNZWVFad2h4aGhCbkNIR0dFR2YrR3hGbkN2QUE5d0djS2R3dVQ0Z3poRGhEaURPRU9ITS94Sm1WaUIwL0RITkdhNysxSUdlNmYwTEltUXcwNTU3WU03MGZnajFUaERQN1M0RFBkTDRoK0V5aC80UkNReWcwQkJsQktEU0VRa01vTklSQ1F5ZzBoRUpES0RTRVFrTW9OSVJDUXlnMGhFSkRLRFNFUWtNb05JUkNReWcwaEVKREtEU0VRa01vTklSQ1F5ZzBoRUpES0RTRVFrTW9OSVJDUXlnMGhFSkRLRFNFUWtNb05JUkNReWcwaEVKREtEU0VRa01vTklSQ1F5ZzBoRUpES0RTRVFrTW9OSVJDUXlnMGhFSkRLRFNFUWtNb05JUkNReWcwaEVKREtEU0VRa01vTklSQ1F5ZzBoRUpES0RTRVFrTW9OSVJDUXlnMGhFSkRLRFNFUWtNb05JUkNReWcwaEVKREtEU0VRa01vTklSQ1F5ZzBoRUpES0RTRVFrTW9OSVJDUXlnMGhFSkRLRFNFUWtNb05JUkNReWcwaEVKREtEVGZIWVdtQ0JSd0h4Z2F0UkZDS0RTRVFrTW9OSVJDODlkRW9VbEJYTmFCb2VuOEdXRm8wTE80SndiTjNnK0JvQ25nbS8wbEVHaTJ2aVVDRFE0TXdjOFEvQXhoUlJEOERNSFBFUHdNd2M4US9BekJ6eEQ4RE1IUEVQd013YzhRL0F6Qnp4RDhETUhQRVB3TXdjOFEvQXpCenhEOERNSFBFUHdNd2M4US9BekJ6eEQ4RE1IUEVQd013YzhRL0F6Qnp4RDhETUhQRVB3TXdjOFEvQXpCenhEOERNSFBFUHdNd2M4US9BekJ6eEQ4RE1IUEVQd013YzhRL0F6Qnp4RDhETUhQRVB3TXdjOFEvQXpCenhEOERNSFBFUHdNd2M4US9BekJ6eEQ4RE1IUEVQd013YzhRL0F6Qnp4RDhETUhQRVB3TXdjOFEvQXpCenhEOERNSFBFUHdNd2M4US9BekJ6eEQ4RE1IUEVQd013YzhRL0F6Qnp4RDhETUhQRVB3TXdjOFEvQXpCenhEOHpBK0JuMGx2eWI4ZjlremhibmtDbnlId0dRS2ZJZkNadnhyNGpNNWJMR1BQSUtPWjk5a1JWdC9xdHJzN2RydGp0N3NubloxK2Q3Ty91ZDNjM3Vuc2JlN3M3dlUrV1EyOG9SWFhCS3ZLN3pSM3V1M2VibmR6dHlQTEcyU2JEeW5pVEI3aVp1cy9BWEZ6MWpEYjFWYS8yOGd1cWJYNlZncmxZVFVzakY1L25qRXhqVHlyYjNIdVdJdi9Id0FBLy85eDMxYlB4amNDQUE9PQ==
type: helm.sh/release.v1
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: helm-milvus-journal-db
  namespace: t99f213f3
  uid: 4243bade-97f1-4733-977d-7c34ecfdc688
  creationTimestamp: '2027-01-02T17:24:49Z'
  labels:
    helm-milvus/journal: 'true'
  managedFields:
  - {manager: helm-milvus, operation: Apply, apiVersion: v1, time: '2027-01-02T17:24:49Z', fieldsType: FieldsV1, fieldsV1: {'f:data': {'f:managedFields': {}, 'f:statefulSet': {}, 'f:uid': {}, 'f:version': {}}, 'f:metadata': {'f:labels': {'f:helm-milvus/journal': {}}}}}
data:
  managedFields: '[{"apiVersion":"apps/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{}}},"f:spec":{"f:podManagementPolicy":{},"f:replicas":{},"f:selector":{},"f:serviceName":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:name":{},"f:securityContext":{"f:allowPrivilegeEscalation":{},"f:capabilities":{"f:drop":{}}},"f:volumeMounts":{"k:{\"mountPath\":\"/data/data\"}":{".":{},"f:mountPath":{},"f:name":{}}}}},"f:securityContext":{"f:runAsNonRoot":{},"f:seccompProfile":{"f:type":{}}}}},"f:volumeClaimTemplates":{}}},"manager":"helm","operation":"Apply","time":"2027-01-02T17:24:45Z"},{"apiVersion":"apps/v1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:availableReplicas":{},"f:collisionCount":{},"f:currentReplicas":{},"f:currentRevision":{},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updateRevision":{},"f:updatedReplicas":{}}},"manager":"kube-controller-manager","operation":"Update","subresource":"status","time":"2027-01-02T17:24:46Z"}]'
  statefulSet: '{"apiVersion":"apps/v1","kind":"StatefulSet","metadata":{"annotations":{"helm-milvus/replaces":"4de2426e-90f2-4afe-a5cc-c6ec48ba503e","meta.helm.sh/release-name":"r","meta.helm.sh/release-namespace":"t99f213f3"},"labels":{"app.kubernetes.io/managed-by":"Helm"},"name":"db","namespace":"t99f213f3"},"spec":{"persistentVolumeClaimRetentionPolicy":{"whenDeleted":"Retain","whenScaled":"Retain"},"podManagementPolicy":"Parallel","replicas":3,"revisionHistoryLimit":10,"selector":{"matchLabels":{"app":"db"}},"serviceName":"db","template":{"metadata":{"labels":{"app":"db"}},"spec":{"containers":[{"image":"app:1","imagePullPolicy":"IfNotPresent","name":"main","resources":{},"securityContext":{"allowPrivilegeEscalation":false,"capabilities":{"drop":["ALL"]}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","volumeMounts":[{"mountPath":"/data/data","name":"data"}]}],"dnsPolicy":"ClusterFirst","restartPolicy":"Always","schedulerName":"default-scheduler","securityContext":{"runAsNonRoot":true,"seccompProfile":{"type":"RuntimeDefault"}},"terminationGracePeriodSeconds":30}},"updateStrategy":{"rollingUpdate":{"partition":0},"type":"RollingUpdate"},"volumeClaimTemplates":[{"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"name":"data"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"2Gi"}},"volumeMode":"Filesystem"},"status":{"phase":"Pending"}}]}}'
  uid: 4de2426e-90f2-4afe-a5cc-c6ec48ba503e
  version: '1'
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-db-0
  namespace: t99f213f3
  uid: 4f84d6dc-cfbe-4bb4-9e13-953fd91c29a1
  creationTimestamp: '2027-01-02T17:24:45Z'
  labels:
    app: db
  annotations:
    pv.kubernetes.io/bind-completed: 'yes'
    pv.kubernetes.io/bound-by-controller: 'yes'
    volume.beta.kubernetes.io/storage-provisioner: stand-in.helm-milvus.test
    volume.kubernetes.io/storage-provisioner: stand-in.helm-milvus.test
  finalizers:
  - kubernetes.io/pvc-protection
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:45Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/bind-completed': {}, 'f:pv.kubernetes.io/bound-by-controller': {}, 'f:volume.beta.kubernetes.io/storage-provisioner': {}, 'f:volume.kubernetes.io/storage-provisioner': {}}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {'f:accessModes': {}, 'f:resources': {'f:requests': {}}, 'f:volumeMode': {}, 'f:volumeName': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:45Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:accessModes': {}, 'f:capacity': {}, 'f:phase': {}}}, subresource: status}
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:48Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:capacity': {'f:storage': {}}}}, subresource: status}
  - {manager: kubectl-patch, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:48Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:resources': {'f:requests': {'f:storage': {}}}}}}
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 2Gi
  volumeName: pvc-4f84d6dc-cfbe-4bb4-9e13-953fd91c29a1
  storageClassName: standard
  volumeMode: Filesystem
status:
  phase: Bound
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 2Gi
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-db-1
  namespace: t99f213f3
  uid: 249cabfb-9ff9-4e28-91c4-de6d4ab65dad
  creationTimestamp: '2027-01-02T17:24:45Z'
  labels:
    app: db
  annotations:
    pv.kubernetes.io/bind-completed: 'yes'
    pv.kubernetes.io/bound-by-controller: 'yes'
    volume.beta.kubernetes.io/storage-provisioner: stand-in.helm-milvus.test
    volume.kubernetes.io/storage-provisioner: stand-in.helm-milvus.test
  finalizers:
  - kubernetes.io/pvc-protection
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:45Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/bind-completed': {}, 'f:pv.kubernetes.io/bound-by-controller': {}, 'f:volume.beta.kubernetes.io/storage-provisioner': {}, 'f:volume.kubernetes.io/storage-provisioner': {}}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {'f:accessModes': {}, 'f:resources': {'f:requests': {}}, 'f:volumeMode': {}, 'f:volumeName': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:45Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:accessModes': {}, 'f:capacity': {}, 'f:phase': {}}}, subresource: status}
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:48Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:capacity': {'f:storage': {}}}}, subresource: status}
  - {manager: kubectl-patch, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:48Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:resources': {'f:requests': {'f:storage': {}}}}}}
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 2Gi
  volumeName: pvc-249cabfb-9ff9-4e28-91c4-de6d4ab65dad
  storageClassName: standard
  volumeMode: Filesystem
status:
  phase: Bound
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 2Gi
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-db-2
  namespace: t99f213f3
  uid: 28e28a30-835e-40da-b1e7-720f61fca668
  creationTimestamp: '2027-01-02T17:24:45Z'
  labels:
    app: db
  annotations:
    pv.kubernetes.io/bind-completed: 'yes'
    pv.kubernetes.io/bound-by-controller: 'yes'
    volume.beta.kubernetes.io/storage-provisioner: stand-in.helm-milvus.test
    volume.kubernetes.io/storage-provisioner: stand-in.helm-milvus.test
  finalizers:
  - kubernetes.io/pvc-protection
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:46Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/bind-completed': {}, 'f:pv.kubernetes.io/bound-by-controller': {}, 'f:volume.beta.kubernetes.io/storage-provisioner': {}, 'f:volume.kubernetes.io/storage-provisioner': {}}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {'f:accessModes': {}, 'f:resources': {'f:requests': {}}, 'f:volumeMode': {}, 'f:volumeName': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:46Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:accessModes': {}, 'f:capacity': {}, 'f:phase': {}}}, subresource: status}
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:49Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:capacity': {'f:storage': {}}}}, subresource: status}
  - {manager: kubectl-patch, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:49Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:resources': {'f:requests': {'f:storage': {}}}}}}
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 2Gi
  volumeName: pvc-28e28a30-835e-40da-b1e7-720f61fca668
  storageClassName: standard
  volumeMode: Filesystem
status:
  phase: Bound
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 2Gi
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-etcd-0
  namespace: t99f213f3
  uid: 48be7416-1d1c-47d6-adb4-cfaf4708371e
  creationTimestamp: '2027-01-02T17:24:45Z'
  labels:
    app: etcd
  annotations:
    pv.kubernetes.io/bind-completed: 'yes'
    pv.kubernetes.io/bound-by-controller: 'yes'
    volume.beta.kubernetes.io/storage-provisioner: stand-in.helm-milvus.test
    volume.kubernetes.io/storage-provisioner: stand-in.helm-milvus.test
  finalizers:
  - kubernetes.io/pvc-protection
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:45Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/bind-completed': {}, 'f:pv.kubernetes.io/bound-by-controller': {}, 'f:volume.beta.kubernetes.io/storage-provisioner': {}, 'f:volume.kubernetes.io/storage-provisioner': {}}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {'f:accessModes': {}, 'f:resources': {'f:requests': {}}, 'f:volumeMode': {}, 'f:volumeName': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:45Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:accessModes': {}, 'f:capacity': {}, 'f:phase': {}}}, subresource: status}
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:49Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:capacity': {'f:storage': {}}}}, subresource: status}
  - {manager: kubectl-patch, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:49Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:resources': {'f:requests': {'f:storage': {}}}}}}
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 2Gi
  volumeName: pvc-48be7416-1d1c-47d6-adb4-cfaf4708371e
  storageClassName: standard
  volumeMode: Filesystem
status:
  phase: Bound
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 2Gi
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-etcd-1
  namespace: t99f213f3
  uid: 2beefcf3-a8c9-4358-907c-48caa402d623
  creationTimestamp: '2027-01-02T17:24:45Z'
  labels:
    app: etcd
  annotations:
    pv.kubernetes.io/bind-completed: 'yes'
    pv.kubernetes.io/bound-by-controller: 'yes'
    volume.beta.kubernetes.io/storage-provisioner: stand-in.helm-milvus.test
    volume.kubernetes.io/storage-provisioner: stand-in.helm-milvus.test
  finalizers:
  - kubernetes.io/pvc-protection
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:45Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/bind-completed': {}, 'f:pv.kubernetes.io/bound-by-controller': {}, 'f:volume.beta.kubernetes.io/storage-provisioner': {}, 'f:volume.kubernetes.io/storage-provisioner': {}}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {'f:accessModes': {}, 'f:resources': {'f:requests': {}}, 'f:volumeMode': {}, 'f:volumeName': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:45Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:accessModes': {}, 'f:capacity': {}, 'f:phase': {}}}, subresource: status}
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:49Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:capacity': {'f:storage': {}}}}, subresource: status}
  - {manager: kubectl-patch, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:49Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:resources': {'f:requests': {'f:storage': {}}}}}}
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 2Gi
  volumeName: pvc-2beefcf3-a8c9-4358-907c-48caa402d623
  storageClassName: standard
  volumeMode: Filesystem
status:
  phase: Bound
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 2Gi
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-etcd-2
  namespace: t99f213f3
  uid: 1a4af8b0-fac0-41be-93a2-dfe0506f0c80
  creationTimestamp: '2027-01-02T17:24:45Z'
  labels:
    app: etcd
  annotations:
    pv.kubernetes.io/bind-completed: 'yes'
    pv.kubernetes.io/bound-by-controller: 'yes'
    volume.beta.kubernetes.io/storage-provisioner: stand-in.helm-milvus.test
    volume.kubernetes.io/storage-provisioner: stand-in.helm-milvus.test
  finalizers:
  - kubernetes.io/pvc-protection
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:45Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/bind-completed': {}, 'f:pv.kubernetes.io/bound-by-controller': {}, 'f:volume.beta.kubernetes.io/storage-provisioner': {}, 'f:volume.kubernetes.io/storage-provisioner': {}}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {'f:accessModes': {}, 'f:resources': {'f:requests': {}}, 'f:volumeMode': {}, 'f:volumeName': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:45Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:accessModes': {}, 'f:capacity': {}, 'f:phase': {}}}, subresource: status}
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:49Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:capacity': {'f:storage': {}}}}, subresource: status}
  - {manager: kubectl-patch, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:49Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:resources': {'f:requests': {'f:storage': {}}}}}}
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 2Gi
  volumeName: pvc-1a4af8b0-fac0-41be-93a2-dfe0506f0c80
  storageClassName: standard
  volumeMode: Filesystem
status:
  phase: Bound
  accessModes:
  - ReadWriteOnce
  capacity:
    storage: 2Gi
---
apiVersion: v1
kind: Pod
metadata:
  name: db-0
  generateName: db-
  namespace: t99f213f3
  uid: b636e55d-5038-456c-a538-3b78d50c151a
  generation: 1
  creationTimestamp: '2027-01-02T17:24:45Z'
  labels:
    app: db
    apps.kubernetes.io/pod-index: '0'
    controller-revision-hash: db-69c586df84
    statefulset.kubernetes.io/pod-name: db-0
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:45Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {'k:{"type":"Ready"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}}, 'f:phase': {}, 'f:podIP': {}, 'f:podIPs': {.: {}, 'k:{"ip":"192.0.2.1"}': {.: {}, 'f:ip': {}}}, 'f:startTime': {}}}, subresource: status}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:45Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:generateName': {}, 'f:labels': {.: {}, 'f:app': {}, 'f:apps.kubernetes.io/pod-index': {}, 'f:controller-revision-hash': {}, 'f:statefulset.kubernetes.io/pod-name': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:securityContext': {.: {}, 'f:allowPrivilegeEscalation': {}, 'f:capabilities': {.: {}, 'f:drop': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}, 'f:volumeMounts': {.: {}, 'k:{"mountPath":"/data/data"}': {.: {}, 'f:mountPath': {}, 'f:name': {}}}}}, 'f:dnsPolicy': {}, 'f:enableServiceLinks': {}, 'f:hostname': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {.: {}, 'f:runAsNonRoot': {}, 'f:seccompProfile': {.: {}, 'f:type': {}}}, 'f:subdomain': {}, 'f:terminationGracePeriodSeconds': {}, 'f:volumes': {.: {}, 'k:{"name":"data"}': {.: {}, 'f:name': {}, 'f:persistentVolumeClaim': {.: {}, 'f:claimName': {}}}}}}}
  - {manager: kube-scheduler, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:45Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"PodScheduled"}': {'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}}}}}, subresource: status}
spec:
  volumes:
  - name: data
    persistentVolumeClaim:
      claimName: data-db-0
  - name: kube-api-access-k57hs
    projected:
      sources:
      - serviceAccountToken:
          expirationSeconds: 3607
          path: token
      - configMap:
          name: kube-root-ca.crt
          items:
          - key: ca.crt
            path: ca.crt
      - downwardAPI:
          items:
          - path: namespace
            fieldRef:
              apiVersion: v1
              fieldPath: metadata.namespace
      defaultMode: 420
  containers:
  - name: main
    image: app:1
    resources: {}
    volumeMounts:
    - name: data
      mountPath: /data/data
    - name: kube-api-access-k57hs
      readOnly: true
      mountPath: /var/run/secrets/kubernetes.io/serviceaccount
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    imagePullPolicy: IfNotPresent
    securityContext:
      capabilities:
        drop:
        - ALL
      allowPrivilegeEscalation: false
  restartPolicy: Always
  terminationGracePeriodSeconds: 30
  dnsPolicy: ClusterFirst
  serviceAccountName: default
  serviceAccount: default
  nodeName: node-4
  securityContext:
    runAsNonRoot: true
    seccompProfile:
      type: RuntimeDefault
  hostname: db-0
  subdomain: db
  schedulerName: default-scheduler
  tolerations:
  - key: node.kubernetes.io/not-ready
    operator: Exists
    effect: NoExecute
    tolerationSeconds: 300
  - key: node.kubernetes.io/unreachable
    operator: Exists
    effect: NoExecute
    tolerationSeconds: 300
  priority: 0
  enableServiceLinks: true
  preemptionPolicy: PreemptLowerPriority
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2027-01-02T17:24:45Z'
  podIP: 192.0.2.1
  podIPs:
  - ip: 192.0.2.1
  startTime: '2027-01-02T17:24:45Z'
  qosClass: BestEffort
---
apiVersion: v1
kind: Pod
metadata:
  name: db-1
  generateName: db-
  namespace: t99f213f3
  uid: 83a9a7d9-4ef8-4aa5-a6b9-9f27b600550d
  generation: 1
  creationTimestamp: '2027-01-02T17:24:45Z'
  labels:
    app: db
    apps.kubernetes.io/pod-index: '1'
    controller-revision-hash: db-69c586df84
    statefulset.kubernetes.io/pod-name: db-1
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:45Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {'k:{"type":"Ready"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}}, 'f:phase': {}, 'f:podIP': {}, 'f:podIPs': {.: {}, 'k:{"ip":"192.0.2.1"}': {.: {}, 'f:ip': {}}}, 'f:startTime': {}}}, subresource: status}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:45Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:generateName': {}, 'f:labels': {.: {}, 'f:app': {}, 'f:apps.kubernetes.io/pod-index': {}, 'f:controller-revision-hash': {}, 'f:statefulset.kubernetes.io/pod-name': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:securityContext': {.: {}, 'f:allowPrivilegeEscalation': {}, 'f:capabilities': {.: {}, 'f:drop': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}, 'f:volumeMounts': {.: {}, 'k:{"mountPath":"/data/data"}': {.: {}, 'f:mountPath': {}, 'f:name': {}}}}}, 'f:dnsPolicy': {}, 'f:enableServiceLinks': {}, 'f:hostname': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {.: {}, 'f:runAsNonRoot': {}, 'f:seccompProfile': {.: {}, 'f:type': {}}}, 'f:subdomain': {}, 'f:terminationGracePeriodSeconds': {}, 'f:volumes': {.: {}, 'k:{"name":"data"}': {.: {}, 'f:name': {}, 'f:persistentVolumeClaim': {.: {}, 'f:claimName': {}}}}}}}
  - {manager: kube-scheduler, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:45Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"PodScheduled"}': {'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}}}}}, subresource: status}
spec:
  volumes:
  - name: data
    persistentVolumeClaim:
      claimName: data-db-1
  - name: kube-api-access-vqllh
    projected:
      sources:
      - serviceAccountToken:
          expirationSeconds: 3607
          path: token
      - configMap:
          name: kube-root-ca.crt
          items:
          - key: ca.crt
            path: ca.crt
      - downwardAPI:
          items:
          - path: namespace
            fieldRef:
              apiVersion: v1
              fieldPath: metadata.namespace
      defaultMode: 420
  containers:
  - name: main
    image: app:1
    resources: {}
    volumeMounts:
    - name: data
      mountPath: /data/data
    - name: kube-api-access-vqllh
      readOnly: true
      mountPath: /var/run/secrets/kubernetes.io/serviceaccount
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    imagePullPolicy: IfNotPresent
    securityContext:
      capabilities:
        drop:
        - ALL
      allowPrivilegeEscalation: false
  restartPolicy: Always
  terminationGracePeriodSeconds: 30
  dnsPolicy: ClusterFirst
  serviceAccountName: default
  serviceAccount: default
  nodeName: node-0
  securityContext:
    runAsNonRoot: true
    seccompProfile:
      type: RuntimeDefault
  hostname: db-1
  subdomain: db
  schedulerName: default-scheduler
  tolerations:
  - key: node.kubernetes.io/not-ready
    operator: Exists
    effect: NoExecute
    tolerationSeconds: 300
  - key: node.kubernetes.io/unreachable
    operator: Exists
    effect: NoExecute
    tolerationSeconds: 300
  priority: 0
  enableServiceLinks: true
  preemptionPolicy: PreemptLowerPriority
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2027-01-02T17:24:45Z'
  podIP: 192.0.2.1
  podIPs:
  - ip: 192.0.2.1
  startTime: '2027-01-02T17:24:45Z'
  qosClass: BestEffort
---
apiVersion: v1
kind: Pod
metadata:
  name: db-2
  generateName: db-
  namespace: t99f213f3
  uid: b05589e8-e771-4d49-8801-434ff46898ef
  generation: 1
  creationTimestamp: '2027-01-02T17:24:45Z'
  labels:
    app: db
    apps.kubernetes.io/pod-index: '2'
    controller-revision-hash: db-69c586df84
    statefulset.kubernetes.io/pod-name: db-2
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:45Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:generateName': {}, 'f:labels': {.: {}, 'f:app': {}, 'f:apps.kubernetes.io/pod-index': {}, 'f:controller-revision-hash': {}, 'f:statefulset.kubernetes.io/pod-name': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:securityContext': {.: {}, 'f:allowPrivilegeEscalation': {}, 'f:capabilities': {.: {}, 'f:drop': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}, 'f:volumeMounts': {.: {}, 'k:{"mountPath":"/data/data"}': {.: {}, 'f:mountPath': {}, 'f:name': {}}}}}, 'f:dnsPolicy': {}, 'f:enableServiceLinks': {}, 'f:hostname': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {.: {}, 'f:runAsNonRoot': {}, 'f:seccompProfile': {.: {}, 'f:type': {}}}, 'f:subdomain': {}, 'f:terminationGracePeriodSeconds': {}, 'f:volumes': {.: {}, 'k:{"name":"data"}': {.: {}, 'f:name': {}, 'f:persistentVolumeClaim': {.: {}, 'f:claimName': {}}}}}}}
  - {manager: kube-scheduler, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:45Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"PodScheduled"}': {'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}}}}}, subresource: status}
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:46Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {'k:{"type":"Ready"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}}, 'f:phase': {}, 'f:podIP': {}, 'f:podIPs': {.: {}, 'k:{"ip":"192.0.2.1"}': {.: {}, 'f:ip': {}}}, 'f:startTime': {}}}, subresource: status}
spec:
  volumes:
  - name: data
    persistentVolumeClaim:
      claimName: data-db-2
  - name: kube-api-access-6pcjv
    projected:
      sources:
      - serviceAccountToken:
          expirationSeconds: 3607
          path: token
      - configMap:
          name: kube-root-ca.crt
          items:
          - key: ca.crt
            path: ca.crt
      - downwardAPI:
          items:
          - path: namespace
            fieldRef:
              apiVersion: v1
              fieldPath: metadata.namespace
      defaultMode: 420
  containers:
  - name: main
    image: app:1
    resources: {}
    volumeMounts:
    - name: data
      mountPath: /data/data
    - name: kube-api-access-6pcjv
      readOnly: true
      mountPath: /var/run/secrets/kubernetes.io/serviceaccount
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    imagePullPolicy: IfNotPresent
    securityContext:
      capabilities:
        drop:
        - ALL
      allowPrivilegeEscalation: false
  restartPolicy: Always
  terminationGracePeriodSeconds: 30
  dnsPolicy: ClusterFirst
  serviceAccountName: default
  serviceAccount: default
  nodeName: node-5
  securityContext:
    runAsNonRoot: true
    seccompProfile:
      type: RuntimeDefault
  hostname: db-2
  subdomain: db
  schedulerName: default-scheduler
  tolerations:
  - key: node.kubernetes.io/not-ready
    operator: Exists
    effect: NoExecute
    tolerationSeconds: 300
  - key: node.kubernetes.io/unreachable
    operator: Exists
    effect: NoExecute
    tolerationSeconds: 300
  priority: 0
  enableServiceLinks: true
  preemptionPolicy: PreemptLowerPriority
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2027-01-02T17:24:46Z'
  podIP: 192.0.2.1
  podIPs:
  - ip: 192.0.2.1
  startTime: '2027-01-02T17:24:46Z'
  qosClass: BestEffort
---
apiVersion: v1
kind: Pod
metadata:
  name: db-prepare-6e7d7618-xhcnj
  generateName: db-prepare-6e7d7618-
  namespace: t99f213f3
  uid: 41cf6f7e-6a86-447e-8580-92a2090ac1f6
  generation: 1
  creationTimestamp: '2027-01-02T17:24:47Z'
  labels:
    batch.kubernetes.io/controller-uid: 0b7c320c-9427-4af1-91ef-c060303bafd7
    batch.kubernetes.io/job-name: db-prepare-6e7d7618
    controller-uid: 0b7c320c-9427-4af1-91ef-c060303bafd7
    helm-milvus/hook: prepare
    job-name: db-prepare-6e7d7618
    sidecar.istio.io/inject: 'false'
  annotations:
    linkerd.io/inject: disabled
  ownerReferences:
  - apiVersion: batch/v1
    kind: Job
    name: db-prepare-6e7d7618
    uid: 0b7c320c-9427-4af1-91ef-c060303bafd7
    controller: true
    blockOwnerDeletion: true
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:47Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:linkerd.io/inject': {}}, 'f:generateName': {}, 'f:labels': {.: {}, 'f:batch.kubernetes.io/controller-uid': {}, 'f:batch.kubernetes.io/job-name': {}, 'f:controller-uid': {}, 'f:helm-milvus/hook': {}, 'f:job-name': {}, 'f:sidecar.istio.io/inject': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"0b7c320c-9427-4af1-91ef-c060303bafd7"}': {}}}, 'f:spec': {'f:automountServiceAccountToken': {}, 'f:containers': {'k:{"name":"prepare"}': {.: {}, 'f:args': {}, 'f:command': {}, 'f:env': {.: {}, 'k:{"name":"HOME"}': {.: {}, 'f:name': {}, 'f:value': {}}, 'k:{"name":"KEEP_LARGER"}': {.: {}, 'f:name': {}, 'f:value': {}}, 'k:{"name":"MODE"}': {.: {}, 'f:name': {}, 'f:value': {}}, 'k:{"name":"POD_NAME"}': {.: {}, 'f:name': {}, 'f:valueFrom': {.: {}, 'f:fieldRef': {}}}, 'k:{"name":"POD_NAMESPACE"}': {.: {}, 'f:name': {}, 'f:valueFrom': {.: {}, 'f:fieldRef': {}}}}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:limits': {.: {}, 'f:cpu': {}, 'f:memory': {}}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}, 'f:securityContext': {.: {}, 'f:allowPrivilegeEscalation': {}, 'f:capabilities': {.: {}, 'f:drop': {}}, 'f:readOnlyRootFilesystem': {}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}, 'f:volumeMounts': {.: {}, 'k:{"mountPath":"/tmp"}': {.: {}, 'f:mountPath': {}, 'f:name': {}}}}}, 'f:dnsPolicy': {}, 'f:enableServiceLinks': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {.: {}, 'f:runAsGroup': {}, 'f:runAsNonRoot': {}, 'f:runAsUser': {}, 'f:seccompProfile': {.: {}, 'f:type': {}}}, 'f:serviceAccount': {}, 'f:serviceAccountName': {}, 'f:terminationGracePeriodSeconds': {}, 'f:volumes': {.: {}, 'k:{"name":"tmp"}': {.: {}, 'f:emptyDir': {}, 'f:name': {}}}}}}
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:49Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:containerStatuses': {}, 'f:phase': {}, 'f:startTime': {}}}, subresource: status}
spec:
  volumes:
  - name: tmp
    emptyDir: {}
  - name: kube-api-access-6xshd
    projected:
      sources:
      - serviceAccountToken:
          expirationSeconds: 3607
          path: token
      - configMap:
          name: kube-root-ca.crt
          items:
          - key: ca.crt
            path: ca.crt
      - downwardAPI:
          items:
          - path: namespace
            fieldRef:
              apiVersion: v1
              fieldPath: metadata.namespace
      defaultMode: 420
  containers:
  - name: prepare
    image: docker.io/alpine/kubectl:1.35.2
    command:
    - sh
    - -c
    - |
      #!/bin/sh
      # The prepare hook of helm-milvus. It needs only BusyBox and kubectl. Its arguments are records:
      #   set NAMESPACE NAME JOURNAL FINGERPRINT TEMPLATES FIXED_FIELDS SELECTOR_LABELS
      #   template NAME SIZE JSON        (of the set before it)
      #   claim NAMESPACE NAME OWNER JSON
      # MODE is upgrade, check (change nothing) or rollback. KEEP_LARGER=true lets a template shrink.
      set -euf
      # A failed pre-rollback hook would lock the release in pending-rollback.
      [ "$$MODE" != rollback ] || trap 'exit 0' EXIT
      work=$$(mktemp -d)
      cd "$$work"

      json_string() { printf '"%s"' "$$(sed 's/[\\"]/\\&/g' | tr '\000-\037' ' ' | sed 's/ *$$//')"; }
      line() { sed -n "$$1p" "$$2"; }

      # Runs kubectl with its output in ./out and ./err. Every write here is safe to repeat.
      k() {
        for pause in 1 2 4 0; do
          kubectl "$$@" >out 2>err && return 0
          grep -Eq 'InternalError|Unavailable|Timeout|TooManyRequests|connect|EOF' err || break
          sleep "$$pause"
        done
        return 1
      }
      # The server may quote whole objects, and those may hold secrets.
      cause() { sed 's/\(Invalid value\): .*/\1/' err | tr '\n' ' ' | cut -c1-600; }

      event() { # TYPE REASON OBJECT MESSAGE
        now=$$(date -u +%Y-%m-%dT%H:%M:%SZ)
        printf '{"apiVersion":"v1","kind":"Event","metadata":{"generateName":"helm-milvus."},"type":"%s",
          "reason":"%s","involvedObject":{%s,"namespace":"%s"},"message":%s,"source":{"component":"helm-milvus"},
          "firstTimestamp":"%s","lastTimestamp":"%s"}' \
          "$$1" "$$2" "$$3" "$$POD_NAMESPACE" "$$(printf %s "$$4" | json_string)" "$$now" "$$now" >event.json
        kubectl create -f event.json >/dev/null 2>&1 || echo "(no Event could be recorded)"
      }
      stop() {
        printf '%s\n' "$$1" >&2
        event Warning PrepareFailed "\"apiVersion\":\"v1\",\"kind\":\"Pod\",\"name\":\"$$POD_NAME\"" "$$1"
        exit 1
      }
      must() { k "$$@" || stop "ERROR  kubectl $$1 failed: $$(cause)
      Run the same command again, or helm milvus recover, to finish."; }
      refuse() { printf 'BLOCKED  StatefulSet %s/%s\n  %s\n  %s\n' "$$POD_NAMESPACE" "$$set" "$$1" "$$2" >>refusals; }

      QUANTITY='function bytes(q,  n, unit, i) {
        match(q, /^[+]?[0-9.]+([eE][-+]?[0-9]+)?/); n = substr(q, 1, RLENGTH) + 0; unit = substr(q, RLENGTH + 1)
        if (unit == "m") return n / 1000
        if (unit != "") for (i = index("KMGTPE", toupper(substr(unit, 1, 1))); i > 0; i--) n *= unit ~ /i/ ? 1024 : 1000
        return n }'
      smaller() { awk "$$QUANTITY"' BEGIN { exit !(bytes(ARGV[1]) < bytes(ARGV[2])) }' "$$1" "$$2"; }

      # Reads the live StatefulSet: its fields into variables; templates, managedFields and JSON into ./live.
      look() {
        fields='{.metadata.uid}|{.metadata.resourceVersion}|{.metadata.deletionTimestamp}'
        fields=$$fields'|{.metadata.annotations.helm-milvus/replaces}|{.spec.replicas}|{.spec.ordinals.start}'
        fields=$$fields'|{.spec.updateStrategy.rollingUpdate.partition}|{.status.currentRevision}/{.metadata.generation}'
        fields=$$fields'|{.status.updateRevision}/{.status.observedGeneration}|{.metadata.finalizers[*]}'
        must get "statefulset/$$set" --ignore-not-found -o "jsonpath=$$fields"'
      {range .spec.volumeClaimTemplates[*]}{.metadata.name}={.spec.resources.requests.storage} {end}
      {.metadata.managedFields}
      {@}'
        echo >>out
        mv out live
        IFS='|' read -r uid version deleting replaces replicas start partition current updated finalizers <live
      }

      # Whether the journal's StatefulSet is still wanted. It never comes back with fewer replicas than it has
      # pods, because scaling down can delete claims.
      has_orphans() {
        must patch --local -f replacement.json --type merge -p '{}' -o 'jsonpath={.spec.replicas} {.spec.ordinals.start}{"\n"}'
        read -r replicas start <out
        must get pods -o 'jsonpath={range .items[*]}{.metadata.name} {.metadata.deletionTimestamp}{.metadata.ownerReferences[*].uid}{"\n"}{end}'
        last=$$(awk -v prefix="$$set-" 'NF == 1 && index($$1, prefix) == 1 { print substr($$1, length(prefix) + 1) }' out |
          grep -Ex '0|[1-9][0-9]*' | sort -n | tail -n 1)
        if [ -n "$$last" ] && [ "$$last" -ge $$(($${start:-0} + replicas)) ]; then
          must patch --local -f replacement.json --type merge -p "{\"spec\":{\"replicas\":$$((last + 1 - $${start:-0}))}}" -o json
          mv out replacement.json
        fi
        [ -n "$$last" ] || [ "$$replicas" = 0 ]
      }

      # Ends the change that old_uid, ./replacement.json and ./fields.json describe. $$1 is "ours" if this run began it.
      finish() {
        deadline=$$(($$(date +%s) + 120))
        while look && [ "$$uid" = "$$old_uid" ] && [ -n "$$deleting" ]; do
          [ "$$(date +%s)" -lt "$$deadline" ] || stop "ERROR  StatefulSet $$set is still terminating; a finalizer holds it.
      When it is gone, run the same command again, or helm milvus recover."
          sleep 0.1
        done
        if [ -z "$$uid" ] && { [ "$$1" = ours ] || has_orphans; }; then
          k create -f replacement.json --validate=false || grep -q AlreadyExists err || must create -f replacement.json --validate=false
          look
        fi
        if [ "$$replaces" = "$$old_uid" ]; then
          printf '{"metadata":{"uid":"%s","managedFields":%s,"annotations":{"helm-milvus/replaces":null}}}' \
            "$$uid" "$$(cat fields.json)" >patch.json
          must patch "statefulset/$$set" --type merge --patch-file patch.json
        fi
        must delete "configmap/$$(cat "sets/$$set/journal")" --ignore-not-found --wait=false
      }

      settle() {
        must get "configmap/$$(cat "sets/$$set/journal")" --ignore-not-found \
          -o 'jsonpath={.data.version}{"\n"}{.data.uid}{"\n"}{.data.managedFields}{"\n"}{.data.statefulSet}'
        [ -s out ] || return 0
        old_uid=$$(line 2 out)
        line 3 out >fields.json
        line '4,$$' out >replacement.json
        if [ "$$(line 1 out)" != 1 ] || [ -z "$$old_uid" ] || [ ! -s replacement.json ]; then
          stop "ERROR  The journal in ConfigMap $$(cat "sets/$$set/journal") is damaged, or of a later version. Update helm-milvus."
        fi
        echo "StatefulSet $$set: settling the journal of an interrupted change"
        finish theirs
      }

      # Whether the API server sees no change in a JSON patch of immutable fields. An error is neither answer.
      changes_nothing() {
        printf '[%s]' "$$1" >patch.json
        k patch "statefulset/$$set" --dry-run=server --type json --patch-file patch.json && return 0
        grep -Eq 'updates to statefulset spec|immutable|does not match template' err ||
          must patch "statefulset/$$set" --dry-run=server --type json --patch-file patch.json
        [ ! -s err ]
      }

      write_replacement() {
        line 4 live >live.json
        printf '{"metadata":{"uid":null,"resourceVersion":null,"creationTimestamp":null,"generation":null,
          "managedFields":null,"annotations":{"helm-milvus/replaces":"%s"}},"status":null,
          "spec":{"volumeClaimTemplates":%s}}' "$$uid" "$$(cat "sets/$$set/templates")" >patch.json
        must patch --local -f live.json --type merge --patch-file patch.json -o 'jsonpath={@}'
        mv out replacement.json
      }

      # grow k|must CLAIM FROM TO [FLAG]. The test keeps us from lowering a size that someone has raised since.
      grow() {
        path='"path":"/spec/resources/requests/storage"'
        "$$1" patch "persistentvolumeclaim/$$2" --type json $${5:+"$$5"} \
          -p "[{\"op\":\"test\",$$path,\"value\":\"$$3\"},{\"op\":\"replace\",$$path,\"value\":\"$$4\"}]"
      }

      validate_claims() { # TEMPLATE SIZE
        if [ ! -e claims ]; then
          # shellcheck disable=SC2016 # a Go template
          must get persistentvolumeclaims -o 'go-template={{range .items}}{{.metadata.name}} {{
            if .metadata.deletionTimestamp}}Terminating{{else}}{{.status.phase}}{{end}} {{.spec.resources.requests.storage}} {{
            with .status.capacity}}{{.storage}}{{else}}0{{end}} ,{{range $$k, $$v := .metadata.labels}}{{$$k}}={{$$v}},{{end}}
      {{end}}'
          mv out claims
        fi
        # Beyond the running ordinals, a claim with other labels is another StatefulSet's.
        awk -v prefix="$$1-$$set-" -v size="$$2" -v first="$${start:-0}" -v replicas="$$replicas" "$$QUANTITY"'
          FILENAME != "claims" { count = split($$0, labels, ","); next }
          { n = substr($$1, length(prefix) + 1) }
          index($$1, prefix) != 1 || n !~ /^(0|[1-9][0-9]*)$$/ { next }
          $$5 != "," && (n + 0 < first || n + 0 >= first + replicas) {
            for (i = 1; i <= count; i++) if (!index($$5, "," labels[i] ",")) next }
          bytes($$3) < bytes(size) && bytes($$4) < bytes(size) { print $$1, $$2, $$3 }' "sets/$$set/labels" claims >small
        while read -r claim phase from; do
          if [ "$$phase" != Bound ]; then
            refuse "$$1: claim $$claim must grow to $$2, but it is $$phase, not Bound." "See why with kubectl describe pvc $$claim."
          elif grow k "$$claim" "$$from" "$$2" --dry-run=server; then
            echo "$$claim $$from $$2" >>growth
          else
            refuse "$$1: claim $$claim cannot grow from $$from to $$2: $$(cause)" "Keep the size, or check that its StorageClass allows expansion."
            break
          fi
        done <small
      }

      validate() {
        look
        [ -n "$$uid" ] || return 0
        templates=/spec/volumeClaimTemplates
        if ! changes_nothing "$$(cat "sets/$$set/fixed")"; then
          refuse "Its selector, serviceName or podManagementPolicy differs from the live one, and cannot be updated." \
            "helm milvus preflight names the field. helm milvus upgrade can change podManagementPolicy."
          return 0
        fi
        if changes_nothing "{\"op\":\"add\",\"path\":\"$$templates\",\"value\":$$(cat "sets/$$set/templates")}"; then return 0; fi

        count=$$(line 2 live | wc -w)
        operations=
        for pair in $$(line 2 live); do
          if [ ! -e "sets/$$set/$${pair%=*}.size" ]; then
            refuse "Claim template $${pair%=*} is removed or renamed, so its pods would start without their data." "Keep the template."
            return 0
          fi
          operations="$$operations,{\"op\":\"add\",\"path\":\"$$templates/-\",\"value\":$$(cat "sets/$$set/$${pair%=*}.json")}"
          for field in metadata spec/resources status; do
            operations="$$operations,{\"op\":\"copy\",\"from\":\"$$templates/0/$$field\",\"path\":\"$$templates/$$count/$$field\"}"
          done
          operations="$$operations,{\"op\":\"remove\",\"path\":\"$$templates/0\"}"
        done
        if [ "$$(find "sets/$$set" -name '*.size' | wc -l)" -gt "$$count" ]; then
          refuse "A claim template is added, and running pods get a new volume only by restarting." "Use helm milvus upgrade --restart-pods."
        elif ! changes_nothing "$${operations#,}" || [ "$$(legacy_classes "$$(line 4 live)")" != "$$(legacy_classes "$$(cat "sets/$$set/templates")")" ]; then
          refuse "A claim template's storage class, access mode, volume mode or source changes; existing claims cannot follow." \
            "Keep it as it was. If the claims already have the new value, use helm milvus upgrade."
        elif [ -n "$$deleting" ]; then
          refuse "It is being deleted." "Wait until it is gone, and run the same command again."
        elif [ -n "$$finalizers" ]; then
          refuse "The owner of its finalizer $$finalizers would take a replacement for the end of the application." \
            "Change its storage through whatever set the finalizer."
        elif [ "$${partition:-0}" -gt 0 ] && [ "$$current" != "$$updated" ]; then
          refuse "A partitioned rollout is under way, and a replacement would forget which pods to hold back." "Finish or undo the rollout first."
        else
          for pair in $$(line 2 live); do
            size=$$(cat "sets/$$set/$${pair%=*}.size")
            if ! smaller "$$size" "$${pair#*=}"; then
              validate_claims "$${pair%=*}" "$$size"
            elif [ "$$KEEP_LARGER" = true ]; then
              echo "WARNING  StatefulSet $$set: template $${pair%=*} goes from $${pair#*=} to $$size; its claims keep their size"
            else
              refuse "$${pair%=*}: $${pair#*=} -> $$size is smaller, and volumes cannot shrink." \
                "Keep $${pair#*=}, or render with --keep-larger-volumes to change only the template."
            fi
          done
          write_replacement
          # Admission comes before the check for an existing name.
          k create -f replacement.json --validate=false --dry-run=server || grep -q AlreadyExists err ||
            refuse "The cluster would not let it be created again: $$(cause)" "Make the live StatefulSet meet that rule first."
          line 2 live >"sets/$$set/validated"
          changed="$$changed $$set"
        fi
      }
      # A class given by annotation is metadata to the API server's comparison.
      legacy_classes() { printf %s "$$1" | grep -o '"volume.beta.kubernetes.io/storage-class":"[^"]*"' | sort; }

      replace() {
        for _ in 1 2 3 4 5 6 7 8; do
          look
          if [ "$$(line 2 live)" != "$$(cat "sets/$$set/validated")" ] || [ -n "$$deleting" ] ||
            { [ "$${partition:-0}" -gt 0 ] && [ "$$current" != "$$updated" ]; }; then
            stop "ERROR  StatefulSet $$set was changed by someone else meanwhile. Run the same command again."
          fi
          old_uid=$$uid
          write_replacement
          line 3 live | sed 's/^$$/[{}]/' >fields.json
          printf '{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"%s","labels":{"helm-milvus/journal":"true"}},
            "data":{"version":"1","uid":"%s","statefulSet":%s,"managedFields":%s}}' \
            "$$(cat "sets/$$set/journal")" "$$uid" "$$(json_string <replacement.json)" "$$(json_string <fields.json)" >journal.json
          must apply --server-side --force-conflicts --field-manager helm-milvus --validate=false -f journal.json
          # The body overrides the query, so Orphan must stand here: without it, pods and claims would go too.
          printf '{"apiVersion":"v1","kind":"DeleteOptions","propagationPolicy":"Orphan",
            "preconditions":{"uid":"%s","resourceVersion":"%s"}}' "$$uid" "$$version" >delete.json
          k delete --raw "/apis/apps/v1/namespaces/$$POD_NAMESPACE/statefulsets/$$set" -f delete.json || true
          failure=$$(cause)
          finish ours
          if [ "$$uid" != "$$old_uid" ]; then
            echo "StatefulSet $$set: replaced with its new claim templates; its pods kept running"
            event Normal StorageChanged "\"apiVersion\":\"apps/v1\",\"kind\":\"StatefulSet\",\"name\":\"$$set\",\"uid\":\"$$uid\"" \
              "Replaced with new claim templates; its pods kept running"
            return 0
          fi
          case $$failure in *Conflict*) ;; *) break ;; esac
        done
        stop "ERROR  StatefulSet $$set could not be replaced, and is as it was: $$failure"
      }

      create_claim() { # [FLAG]
        owner=$$(cat "claim_$$claim/owner")
        if [ "$$owner" = helm ] && ! grep -q meta.helm.sh/release-namespace "claim_$$claim/json"; then
          must annotate --local -f "claim_$$claim/json" "meta.helm.sh/release-namespace=$$POD_NAMESPACE" -o json
          mv out "claim_$$claim/json"
        fi
        # The Role can limit creation to a name only for an apply. Its stale resourceVersion spares a claim that exists.
        k apply --server-side --field-manager "$$owner" --validate=false -f "claim_$$claim/json" "$$@" ||
          grep -Eq 'has been modified|Apply failed with' err || stop "BLOCKED  Claim $$claim cannot be created: $$(cause)"
      }

      sets='' early='' changed='' absent='' names=''
      : >growth
      while [ $$# -gt 0 ]; do
        # A record with no namespace is for the release's, which is where a Job with none runs.
        case $$1 in set | claim) case $$2 in '' | "$$POD_NAMESPACE") here=true ;; *) here=false ;; esac ;; esac
        case $$1/$$here in
          set/true)
            set=$$3 sets="$$sets $$3" names="$$names statefulset/$$3 configmap/$$4"
            mkdir -p "sets/$$set"
            printf '%s\n' "$$4" >"sets/$$set/journal"
            printf '%s\n' "StatefulSet $$3 $$5" >"sets/$$set/fingerprint"
            printf '%s\n' "$$6" >"sets/$$set/templates"
            printf '%s\n' "$$7" >"sets/$$set/fixed"
            printf '%s\n' "$$8" >"sets/$$set/labels"
            ;;
          template/true)
            printf '%s\n' "$$3" >"sets/$$set/$$2.size"
            printf '%s\n' "$$4" >"sets/$$set/$$2.json"
            ;;
          claim/true)
            early="$$early $$3" names="$$names persistentvolumeclaim/$$3"
            mkdir -p "claim_$$3"
            printf '%s\n' "$$4" >"claim_$$3/owner"
            printf '%s\n' "$$5" >"claim_$$3/json"
            ;;
        esac
        case $$1 in set) shift 8 ;; template) shift 4 ;; *) shift 5 ;; esac
      done

      # One call shows whether there is anything to do. The repeated name makes even one object a list.
      fingerprint='{.spec.serviceName} {.spec.podManagementPolicy} {.spec.selector} {.spec.volumeClaimTemplates}'
      # shellcheck disable=SC2086 # names are valid object names
      must get $$names $${names##* } --ignore-not-found \
        -o "jsonpath={range .items[*]}{.kind} {.metadata.name} $$fingerprint{\"\\n\"}{end}"
      sed 's/"creationTimestamp":null,//g' out >survey
      found() { awk -v kind="$$1" -v name="$$2" '$$1 == kind && $$2 == name { hit = 1 } END { exit !hit }' survey; }

      # A stopped pod has its grace period to put a deleted StatefulSet back.
      trap 'stopping=true' TERM INT
      stopping=false
      : >refusals
      for set in $$sets; do
        if found ConfigMap "$$(cat "sets/$$set/journal")"; then
          settle
          validate
        elif found StatefulSet "$$set" && ! grep -Fxqf "sets/$$set/fingerprint" survey; then
          validate
        fi
      done
      for claim in $$early; do
        found PersistentVolumeClaim "$$claim" || absent="$$absent $$claim"
      done
      for claim in $$absent; do
        [ "$$(cat "claim_$$claim/owner")" != unknown ] || stop "BLOCKED  Claim $$claim must exist before a hook, but no label names the release that will own it.
        Give the name to the post-renderer: --post-renderer-args --release=NAME"
      done
      [ ! -s refusals ] || stop "$$(cat refusals)
      Nothing was changed."
      for claim in $$absent; do create_claim --dry-run=server; done
      [ "$$MODE" != check ] || exit 0

      for claim in $$absent; do
        create_claim
        echo "Claim $$claim: created"
      done
      while read -r claim from size; do
        grow must "$$claim" "$$from" "$$size"
        echo "Claim $$claim: $$from -> $$size"
      done <growth
      for set in $$changed; do
        [ "$$stopping" = false ] || stop "ERROR  The hook was stopped. Run the same command again to finish."
        replace
      done
      [ -n "$$absent$$changed" ] || echo "Nothing to do."
    - prepare
    args:
    - set
    - ''
    - db
    - helm-milvus-journal-db
    - db Parallel {"matchLabels":{"app":"db"}} [{"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"name":"data"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"2Gi"}},"volumeMode":"Filesystem"},"status":{"phase":"Pending"}}]
    - '[{"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"name":"data"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"2Gi"}},"volumeMode":"Filesystem"},"status":{"phase":"Pending"}}]'
    - '{"op":"add","path":"/spec/selector","value":{"matchLabels":{"app":"db"}}},{"op":"add","path":"/spec/serviceName","value":"db"},{"op":"add","path":"/spec/podManagementPolicy","value":"Parallel"}'
    - app=db
    - template
    - data
    - 2Gi
    - '{"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"name":"data"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"2Gi"}},"volumeMode":"Filesystem"},"status":{"phase":"Pending"}}'
    - set
    - t99f213f3
    - etcd
    - helm-milvus-journal-etcd
    - etcd Parallel {"matchLabels":{"app":"etcd"}} [{"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"name":"data"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"2Gi"}},"volumeMode":"Filesystem"},"status":{"phase":"Pending"}}]
    - '[{"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"name":"data"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"2Gi"}},"volumeMode":"Filesystem"},"status":{"phase":"Pending"}}]'
    - '{"op":"add","path":"/spec/selector","value":{"matchLabels":{"app":"etcd"}}},{"op":"add","path":"/spec/serviceName","value":"etcd"},{"op":"add","path":"/spec/podManagementPolicy","value":"Parallel"}'
    - app=etcd
    - template
    - data
    - 2Gi
    - '{"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"name":"data"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"2Gi"}},"volumeMode":"Filesystem"},"status":{"phase":"Pending"}}'
    env:
    - name: MODE
      value: upgrade
    - name: KEEP_LARGER
      value: 'false'
    - name: HOME
      value: /tmp
    - name: POD_NAME
      valueFrom:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.name
    - name: POD_NAMESPACE
      valueFrom:
        fieldRef:
          apiVersion: v1
          fieldPath: metadata.namespace
    resources:
      limits:
        cpu: '1'
        memory: 512Mi
      requests:
        cpu: 100m
        memory: 128Mi
    volumeMounts:
    - name: tmp
      mountPath: /tmp
    - name: kube-api-access-6xshd
      readOnly: true
      mountPath: /var/run/secrets/kubernetes.io/serviceaccount
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: FallbackToLogsOnError
    imagePullPolicy: IfNotPresent
    securityContext:
      capabilities:
        drop:
        - ALL
      readOnlyRootFilesystem: true
      allowPrivilegeEscalation: false
  restartPolicy: Never
  terminationGracePeriodSeconds: 30
  dnsPolicy: ClusterFirst
  serviceAccountName: db-prepare-6e7d7618
  serviceAccount: db-prepare-6e7d7618
  automountServiceAccountToken: true
  nodeName: node-5
  securityContext:
    runAsUser: 65534
    runAsGroup: 65534
    runAsNonRoot: true
    seccompProfile:
      type: RuntimeDefault
  schedulerName: default-scheduler
  tolerations:
  - key: node.kubernetes.io/not-ready
    operator: Exists
    effect: NoExecute
    tolerationSeconds: 300
  - key: node.kubernetes.io/unreachable
    operator: Exists
    effect: NoExecute
    tolerationSeconds: 300
  priority: 0
  enableServiceLinks: false
  preemptionPolicy: PreemptLowerPriority
status:
  phase: Failed
  conditions:
  - type: PodScheduled
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2027-01-02T17:24:47Z'
  startTime: '2027-01-02T17:24:49Z'
  containerStatuses:
  - name: prepare
    state:
      terminated:
        exitCode: 137
        message: |
          Claim data-db-0: 1Gi -> 2Gi
          Claim data-db-1: 1Gi -> 2Gi
          Claim data-db-2: 1Gi -> 2Gi
          Claim data-etcd-0: 1Gi -> 2Gi
          Claim data-etcd-1: 1Gi -> 2Gi
          Claim data-etcd-2: 1Gi -> 2Gi
        startedAt: null
        finishedAt: null
    lastState: {}
    ready: false
    restartCount: 0
    image: docker.io/alpine/kubectl:1.35.2
    imageID: ''
  qosClass: Burstable
---
apiVersion: v1
kind: Pod
metadata:
  name: etcd-0
  generateName: etcd-
  namespace: t99f213f3
  uid: 4c9088a5-1f6a-4993-9613-cd45b4de692b
  generation: 1
  creationTimestamp: '2027-01-02T17:24:45Z'
  labels:
    app: etcd
    apps.kubernetes.io/pod-index: '0'
    controller-revision-hash: etcd-54589b78dd
    statefulset.kubernetes.io/pod-name: etcd-0
  ownerReferences:
  - apiVersion: apps/v1
    kind: StatefulSet
    name: etcd
    uid: 046ddb1c-2344-417c-ac56-58a9eebc5fa7
    controller: true
    blockOwnerDeletion: true
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:45Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {'k:{"type":"Ready"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}}, 'f:phase': {}, 'f:podIP': {}, 'f:podIPs': {.: {}, 'k:{"ip":"192.0.2.1"}': {.: {}, 'f:ip': {}}}, 'f:startTime': {}}}, subresource: status}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:45Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:generateName': {}, 'f:labels': {.: {}, 'f:app': {}, 'f:apps.kubernetes.io/pod-index': {}, 'f:controller-revision-hash': {}, 'f:statefulset.kubernetes.io/pod-name': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"046ddb1c-2344-417c-ac56-58a9eebc5fa7"}': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:securityContext': {.: {}, 'f:allowPrivilegeEscalation': {}, 'f:capabilities': {.: {}, 'f:drop': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}, 'f:volumeMounts': {.: {}, 'k:{"mountPath":"/data/data"}': {.: {}, 'f:mountPath': {}, 'f:name': {}}}}}, 'f:dnsPolicy': {}, 'f:enableServiceLinks': {}, 'f:hostname': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {.: {}, 'f:runAsNonRoot': {}, 'f:seccompProfile': {.: {}, 'f:type': {}}}, 'f:subdomain': {}, 'f:terminationGracePeriodSeconds': {}, 'f:volumes': {.: {}, 'k:{"name":"data"}': {.: {}, 'f:name': {}, 'f:persistentVolumeClaim': {.: {}, 'f:claimName': {}}}}}}}
  - {manager: kube-scheduler, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:45Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"PodScheduled"}': {'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}}}}}, subresource: status}
spec:
  volumes:
  - name: data
    persistentVolumeClaim:
      claimName: data-etcd-0
  - name: kube-api-access-c4r5b
    projected:
      sources:
      - serviceAccountToken:
          expirationSeconds: 3607
          path: token
      - configMap:
          name: kube-root-ca.crt
          items:
          - key: ca.crt
            path: ca.crt
      - downwardAPI:
          items:
          - path: namespace
            fieldRef:
              apiVersion: v1
              fieldPath: metadata.namespace
      defaultMode: 420
  containers:
  - name: main
    image: app:1
    resources: {}
    volumeMounts:
    - name: data
      mountPath: /data/data
    - name: kube-api-access-c4r5b
      readOnly: true
      mountPath: /var/run/secrets/kubernetes.io/serviceaccount
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    imagePullPolicy: IfNotPresent
    securityContext:
      capabilities:
        drop:
        - ALL
      allowPrivilegeEscalation: false
  restartPolicy: Always
  terminationGracePeriodSeconds: 30
  dnsPolicy: ClusterFirst
  serviceAccountName: default
  serviceAccount: default
  nodeName: node-1
  securityContext:
    runAsNonRoot: true
    seccompProfile:
      type: RuntimeDefault
  hostname: etcd-0
  subdomain: etcd
  schedulerName: default-scheduler
  tolerations:
  - key: node.kubernetes.io/not-ready
    operator: Exists
    effect: NoExecute
    tolerationSeconds: 300
  - key: node.kubernetes.io/unreachable
    operator: Exists
    effect: NoExecute
    tolerationSeconds: 300
  priority: 0
  enableServiceLinks: true
  preemptionPolicy: PreemptLowerPriority
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2027-01-02T17:24:45Z'
  podIP: 192.0.2.1
  podIPs:
  - ip: 192.0.2.1
  startTime: '2027-01-02T17:24:45Z'
  qosClass: BestEffort
---
apiVersion: v1
kind: Pod
metadata:
  name: etcd-1
  generateName: etcd-
  namespace: t99f213f3
  uid: 9f9665ce-174f-4c2f-a375-2985c409ee9f
  generation: 1
  creationTimestamp: '2027-01-02T17:24:45Z'
  labels:
    app: etcd
    apps.kubernetes.io/pod-index: '1'
    controller-revision-hash: etcd-54589b78dd
    statefulset.kubernetes.io/pod-name: etcd-1
  ownerReferences:
  - apiVersion: apps/v1
    kind: StatefulSet
    name: etcd
    uid: 046ddb1c-2344-417c-ac56-58a9eebc5fa7
    controller: true
    blockOwnerDeletion: true
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:45Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {'k:{"type":"Ready"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}}, 'f:phase': {}, 'f:podIP': {}, 'f:podIPs': {.: {}, 'k:{"ip":"192.0.2.1"}': {.: {}, 'f:ip': {}}}, 'f:startTime': {}}}, subresource: status}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:45Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:generateName': {}, 'f:labels': {.: {}, 'f:app': {}, 'f:apps.kubernetes.io/pod-index': {}, 'f:controller-revision-hash': {}, 'f:statefulset.kubernetes.io/pod-name': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"046ddb1c-2344-417c-ac56-58a9eebc5fa7"}': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:securityContext': {.: {}, 'f:allowPrivilegeEscalation': {}, 'f:capabilities': {.: {}, 'f:drop': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}, 'f:volumeMounts': {.: {}, 'k:{"mountPath":"/data/data"}': {.: {}, 'f:mountPath': {}, 'f:name': {}}}}}, 'f:dnsPolicy': {}, 'f:enableServiceLinks': {}, 'f:hostname': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {.: {}, 'f:runAsNonRoot': {}, 'f:seccompProfile': {.: {}, 'f:type': {}}}, 'f:subdomain': {}, 'f:terminationGracePeriodSeconds': {}, 'f:volumes': {.: {}, 'k:{"name":"data"}': {.: {}, 'f:name': {}, 'f:persistentVolumeClaim': {.: {}, 'f:claimName': {}}}}}}}
  - {manager: kube-scheduler, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:45Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"PodScheduled"}': {'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}}}}}, subresource: status}
spec:
  volumes:
  - name: data
    persistentVolumeClaim:
      claimName: data-etcd-1
  - name: kube-api-access-75qcj
    projected:
      sources:
      - serviceAccountToken:
          expirationSeconds: 3607
          path: token
      - configMap:
          name: kube-root-ca.crt
          items:
          - key: ca.crt
            path: ca.crt
      - downwardAPI:
          items:
          - path: namespace
            fieldRef:
              apiVersion: v1
              fieldPath: metadata.namespace
      defaultMode: 420
  containers:
  - name: main
    image: app:1
    resources: {}
    volumeMounts:
    - name: data
      mountPath: /data/data
    - name: kube-api-access-75qcj
      readOnly: true
      mountPath: /var/run/secrets/kubernetes.io/serviceaccount
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    imagePullPolicy: IfNotPresent
    securityContext:
      capabilities:
        drop:
        - ALL
      allowPrivilegeEscalation: false
  restartPolicy: Always
  terminationGracePeriodSeconds: 30
  dnsPolicy: ClusterFirst
  serviceAccountName: default
  serviceAccount: default
  nodeName: node-3
  securityContext:
    runAsNonRoot: true
    seccompProfile:
      type: RuntimeDefault
  hostname: etcd-1
  subdomain: etcd
  schedulerName: default-scheduler
  tolerations:
  - key: node.kubernetes.io/not-ready
    operator: Exists
    effect: NoExecute
    tolerationSeconds: 300
  - key: node.kubernetes.io/unreachable
    operator: Exists
    effect: NoExecute
    tolerationSeconds: 300
  priority: 0
  enableServiceLinks: true
  preemptionPolicy: PreemptLowerPriority
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2027-01-02T17:24:45Z'
  podIP: 192.0.2.1
  podIPs:
  - ip: 192.0.2.1
  startTime: '2027-01-02T17:24:45Z'
  qosClass: BestEffort
---
apiVersion: v1
kind: Pod
metadata:
  name: etcd-2
  generateName: etcd-
  namespace: t99f213f3
  uid: dfb82bb0-cf36-415e-aedd-614002d7b7cf
  generation: 1
  creationTimestamp: '2027-01-02T17:24:45Z'
  labels:
    app: etcd
    apps.kubernetes.io/pod-index: '2'
    controller-revision-hash: etcd-54589b78dd
    statefulset.kubernetes.io/pod-name: etcd-2
  ownerReferences:
  - apiVersion: apps/v1
    kind: StatefulSet
    name: etcd
    uid: 046ddb1c-2344-417c-ac56-58a9eebc5fa7
    controller: true
    blockOwnerDeletion: true
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:45Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {'k:{"type":"Ready"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}}, 'f:phase': {}, 'f:podIP': {}, 'f:podIPs': {.: {}, 'k:{"ip":"192.0.2.1"}': {.: {}, 'f:ip': {}}}, 'f:startTime': {}}}, subresource: status}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:45Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:generateName': {}, 'f:labels': {.: {}, 'f:app': {}, 'f:apps.kubernetes.io/pod-index': {}, 'f:controller-revision-hash': {}, 'f:statefulset.kubernetes.io/pod-name': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"046ddb1c-2344-417c-ac56-58a9eebc5fa7"}': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:securityContext': {.: {}, 'f:allowPrivilegeEscalation': {}, 'f:capabilities': {.: {}, 'f:drop': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}, 'f:volumeMounts': {.: {}, 'k:{"mountPath":"/data/data"}': {.: {}, 'f:mountPath': {}, 'f:name': {}}}}}, 'f:dnsPolicy': {}, 'f:enableServiceLinks': {}, 'f:hostname': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {.: {}, 'f:runAsNonRoot': {}, 'f:seccompProfile': {.: {}, 'f:type': {}}}, 'f:subdomain': {}, 'f:terminationGracePeriodSeconds': {}, 'f:volumes': {.: {}, 'k:{"name":"data"}': {.: {}, 'f:name': {}, 'f:persistentVolumeClaim': {.: {}, 'f:claimName': {}}}}}}}
  - {manager: kube-scheduler, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:45Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"PodScheduled"}': {'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}}}}}, subresource: status}
spec:
  volumes:
  - name: data
    persistentVolumeClaim:
      claimName: data-etcd-2
  - name: kube-api-access-nsg9q
    projected:
      sources:
      - serviceAccountToken:
          expirationSeconds: 3607
          path: token
      - configMap:
          name: kube-root-ca.crt
          items:
          - key: ca.crt
            path: ca.crt
      - downwardAPI:
          items:
          - path: namespace
            fieldRef:
              apiVersion: v1
              fieldPath: metadata.namespace
      defaultMode: 420
  containers:
  - name: main
    image: app:1
    resources: {}
    volumeMounts:
    - name: data
      mountPath: /data/data
    - name: kube-api-access-nsg9q
      readOnly: true
      mountPath: /var/run/secrets/kubernetes.io/serviceaccount
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    imagePullPolicy: IfNotPresent
    securityContext:
      capabilities:
        drop:
        - ALL
      allowPrivilegeEscalation: false
  restartPolicy: Always
  terminationGracePeriodSeconds: 30
  dnsPolicy: ClusterFirst
  serviceAccountName: default
  serviceAccount: default
  nodeName: node-0
  securityContext:
    runAsNonRoot: true
    seccompProfile:
      type: RuntimeDefault
  hostname: etcd-2
  subdomain: etcd
  schedulerName: default-scheduler
  tolerations:
  - key: node.kubernetes.io/not-ready
    operator: Exists
    effect: NoExecute
    tolerationSeconds: 300
  - key: node.kubernetes.io/unreachable
    operator: Exists
    effect: NoExecute
    tolerationSeconds: 300
  priority: 0
  enableServiceLinks: true
  preemptionPolicy: PreemptLowerPriority
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2027-01-02T17:24:45Z'
  podIP: 192.0.2.1
  podIPs:
  - ip: 192.0.2.1
  startTime: '2027-01-02T17:24:45Z'
  qosClass: BestEffort
---
apiVersion: v1
kind: Pod
metadata:
  name: web-66ccd4c884-n4vfx
  generateName: web-66ccd4c884-
  namespace: t99f213f3
  uid: e4f8a6c1-3030-4f06-ac24-ad84e845221d
  generation: 1
  creationTimestamp: '2027-01-02T17:24:45Z'
  labels:
    app: web
    pod-template-hash: 66ccd4c884
  ownerReferences:
  - apiVersion: apps/v1
    kind: ReplicaSet
    name: web-66ccd4c884
    uid: 98f399b5-d24b-4d0b-899a-be6bf9e113e4
    controller: true
    blockOwnerDeletion: true
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:45Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {'k:{"type":"Ready"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}}, 'f:phase': {}, 'f:podIP': {}, 'f:podIPs': {.: {}, 'k:{"ip":"192.0.2.1"}': {.: {}, 'f:ip': {}}}, 'f:startTime': {}}}, subresource: status}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:45Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:generateName': {}, 'f:labels': {.: {}, 'f:app': {}, 'f:pod-template-hash': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"98f399b5-d24b-4d0b-899a-be6bf9e113e4"}': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:securityContext': {.: {}, 'f:allowPrivilegeEscalation': {}, 'f:capabilities': {.: {}, 'f:drop': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:enableServiceLinks': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {.: {}, 'f:runAsNonRoot': {}, 'f:seccompProfile': {.: {}, 'f:type': {}}}, 'f:terminationGracePeriodSeconds': {}}}}
spec:
  volumes:
  - name: kube-api-access-hmn2f
    projected:
      sources:
      - serviceAccountToken:
          expirationSeconds: 3607
          path: token
      - configMap:
          name: kube-root-ca.crt
          items:
          - key: ca.crt
            path: ca.crt
      - downwardAPI:
          items:
          - path: namespace
            fieldRef:
              apiVersion: v1
              fieldPath: metadata.namespace
      defaultMode: 420
  containers:
  - name: main
    image: app:1
    resources: {}
    volumeMounts:
    - name: kube-api-access-hmn2f
      readOnly: true
      mountPath: /var/run/secrets/kubernetes.io/serviceaccount
    terminationMessagePath: /dev/termination-log
    terminationMessagePolicy: File
    imagePullPolicy: IfNotPresent
    securityContext:
      capabilities:
        drop:
        - ALL
      allowPrivilegeEscalation: false
  restartPolicy: Always
  terminationGracePeriodSeconds: 30
  dnsPolicy: ClusterFirst
  serviceAccountName: default
  serviceAccount: default
  nodeName: node-5
  securityContext:
    runAsNonRoot: true
    seccompProfile:
      type: RuntimeDefault
  schedulerName: default-scheduler
  tolerations:
  - key: node.kubernetes.io/not-ready
    operator: Exists
    effect: NoExecute
    tolerationSeconds: 300
  - key: node.kubernetes.io/unreachable
    operator: Exists
    effect: NoExecute
    tolerationSeconds: 300
  priority: 0
  enableServiceLinks: true
  preemptionPolicy: PreemptLowerPriority
status:
  phase: Running
  conditions:
  - type: Ready
    status: 'True'
    lastProbeTime: null
    lastTransitionTime: '2027-01-02T17:24:45Z'
  podIP: 192.0.2.1
  podIPs:
  - ip: 192.0.2.1
  startTime: '2027-01-02T17:24:45Z'
  qosClass: BestEffort
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: etcd
  namespace: t99f213f3
  uid: 046ddb1c-2344-417c-ac56-58a9eebc5fa7
  generation: 1
  creationTimestamp: '2027-01-02T17:24:45Z'
  labels:
    app.kubernetes.io/managed-by: Helm
  annotations:
    meta.helm.sh/release-name: r
    meta.helm.sh/release-namespace: t99f213f3
  managedFields:
  - {manager: helm, operation: Apply, apiVersion: apps/v1, time: '2027-01-02T17:24:45Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:meta.helm.sh/release-name': {}, 'f:meta.helm.sh/release-namespace': {}}, 'f:labels': {'f:app.kubernetes.io/managed-by': {}}}, 'f:spec': {'f:podManagementPolicy': {}, 'f:replicas': {}, 'f:selector': {}, 'f:serviceName': {}, 'f:template': {'f:metadata': {'f:labels': {'f:app': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:name': {}, 'f:securityContext': {'f:allowPrivilegeEscalation': {}, 'f:capabilities': {'f:drop': {}}}, 'f:volumeMounts': {'k:{"mountPath":"/data/data"}': {.: {}, 'f:mountPath': {}, 'f:name': {}}}}}, 'f:securityContext': {'f:runAsNonRoot': {}, 'f:seccompProfile': {'f:type': {}}}}}, 'f:volumeClaimTemplates': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-02T17:24:45Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:availableReplicas': {}, 'f:collisionCount': {}, 'f:currentReplicas': {}, 'f:currentRevision': {}, 'f:observedGeneration': {}, 'f:readyReplicas': {}, 'f:replicas': {}, 'f:updateRevision': {}, 'f:updatedReplicas': {}}}, subresource: status}
spec:
  replicas: 3
  selector:
    matchLabels:
      app: etcd
  template:
    metadata:
      labels:
        app: etcd
    spec:
      containers:
      - name: main
        image: app:1
        resources: {}
        volumeMounts:
        - name: data
          mountPath: /data/data
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        imagePullPolicy: IfNotPresent
        securityContext:
          capabilities:
            drop:
            - ALL
          allowPrivilegeEscalation: false
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      dnsPolicy: ClusterFirst
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      schedulerName: default-scheduler
  volumeClaimTemplates:
  - kind: PersistentVolumeClaim
    apiVersion: v1
    metadata:
      name: data
    spec:
      accessModes:
      - ReadWriteOnce
      resources:
        requests:
          storage: 1Gi
      volumeMode: Filesystem
    status:
      phase: Pending
  serviceName: etcd
  podManagementPolicy: Parallel
  updateStrategy:
    type: RollingUpdate
    rollingUpdate:
      partition: 0
  revisionHistoryLimit: 10
  persistentVolumeClaimRetentionPolicy:
    whenDeleted: Retain
    whenScaled: Retain
status:
  observedGeneration: 1
  replicas: 3
  readyReplicas: 3
  currentReplicas: 3
  updatedReplicas: 3
  currentRevision: etcd-54589b78dd
  updateRevision: etcd-54589b78dd
  collisionCount: 0
  availableReplicas: 3
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: t99f213f3
  uid: db640adf-fb46-4127-bc7e-511ac9d1333e
  generation: 1
  creationTimestamp: '2027-01-02T17:24:45Z'
  labels:
    app.kubernetes.io/managed-by: Helm
  annotations:
    deployment.kubernetes.io/revision: '1'
    meta.helm.sh/release-name: r
    meta.helm.sh/release-namespace: t99f213f3
  managedFields:
  - {manager: helm, operation: Apply, apiVersion: apps/v1, time: '2027-01-02T17:24:45Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:meta.helm.sh/release-name': {}, 'f:meta.helm.sh/release-namespace': {}}, 'f:labels': {'f:app.kubernetes.io/managed-by': {}}}, 'f:spec': {'f:replicas': {}, 'f:selector': {}, 'f:template': {'f:metadata': {'f:labels': {'f:app': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:name': {}, 'f:securityContext': {'f:allowPrivilegeEscalation': {}, 'f:capabilities': {'f:drop': {}}}}}, 'f:securityContext': {'f:runAsNonRoot': {}, 'f:seccompProfile': {'f:type': {}}}}}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-02T17:24:45Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:deployment.kubernetes.io/revision': {}}}, 'f:status': {'f:availableReplicas': {}, 'f:conditions': {.: {}, 'k:{"type":"Available"}': {.: {}, 'f:lastTransitionTime': {}, 'f:lastUpdateTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Progressing"}': {.: {}, 'f:lastTransitionTime': {}, 'f:lastUpdateTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}, 'f:observedGeneration': {}, 'f:readyReplicas': {}, 'f:replicas': {}, 'f:updatedReplicas': {}}}, subresource: status}
spec:
  replicas: 1
  selector:
    matchLabels:
      app: web
  template:
    metadata:
      labels:
        app: web
    spec:
      containers:
      - name: main
        image: app:1
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        imagePullPolicy: IfNotPresent
        securityContext:
          capabilities:
            drop:
            - ALL
          allowPrivilegeEscalation: false
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      dnsPolicy: ClusterFirst
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      schedulerName: default-scheduler
  strategy:
    type: RollingUpdate
    rollingUpdate:
      maxUnavailable: 25%
      maxSurge: 25%
  revisionHistoryLimit: 10
  progressDeadlineSeconds: 600
status:
  observedGeneration: 1
  replicas: 1
  updatedReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  conditions:
  - type: Available
    status: 'True'
    lastUpdateTime: '2027-01-02T17:24:45Z'
    lastTransitionTime: '2027-01-02T17:24:45Z'
    reason: MinimumReplicasAvailable
    message: Deployment has minimum availability.
  - type: Progressing
    status: 'True'
    lastUpdateTime: '2027-01-02T17:24:45Z'
    lastTransitionTime: '2027-01-02T17:24:45Z'
    reason: NewReplicaSetAvailable
    message: ReplicaSet "web-66ccd4c884" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: web-66ccd4c884
  namespace: t99f213f3
  uid: 98f399b5-d24b-4d0b-899a-be6bf9e113e4
  generation: 1
  creationTimestamp: '2027-01-02T17:24:45Z'
  labels:
    app: web
    pod-template-hash: 66ccd4c884
  annotations:
    deployment.kubernetes.io/desired-replicas: '1'
    deployment.kubernetes.io/max-replicas: '2'
    deployment.kubernetes.io/revision: '1'
    meta.helm.sh/release-name: r
    meta.helm.sh/release-namespace: t99f213f3
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: web
    uid: db640adf-fb46-4127-bc7e-511ac9d1333e
    controller: true
    blockOwnerDeletion: true
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-02T17:24:45Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:deployment.kubernetes.io/desired-replicas': {}, 'f:deployment.kubernetes.io/max-replicas': {}, 'f:deployment.kubernetes.io/revision': {}, 'f:meta.helm.sh/release-name': {}, 'f:meta.helm.sh/release-namespace': {}}, 'f:labels': {.: {}, 'f:app': {}, 'f:pod-template-hash': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"db640adf-fb46-4127-bc7e-511ac9d1333e"}': {}}}, 'f:spec': {'f:replicas': {}, 'f:selector': {}, 'f:template': {'f:metadata': {'f:labels': {.: {}, 'f:app': {}, 'f:pod-template-hash': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:securityContext': {.: {}, 'f:allowPrivilegeEscalation': {}, 'f:capabilities': {.: {}, 'f:drop': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {.: {}, 'f:runAsNonRoot': {}, 'f:seccompProfile': {.: {}, 'f:type': {}}}, 'f:terminationGracePeriodSeconds': {}}}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-02T17:24:45Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:availableReplicas': {}, 'f:fullyLabeledReplicas': {}, 'f:observedGeneration': {}, 'f:readyReplicas': {}, 'f:replicas': {}}}, subresource: status}
spec:
  replicas: 1
  selector:
    matchLabels:
      app: web
      pod-template-hash: 66ccd4c884
  template:
    metadata:
      labels:
        app: web
        pod-template-hash: 66ccd4c884
    spec:
      containers:
      - name: main
        image: app:1
        resources: {}
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: File
        imagePullPolicy: IfNotPresent
        securityContext:
          capabilities:
            drop:
            - ALL
          allowPrivilegeEscalation: false
      restartPolicy: Always
      terminationGracePeriodSeconds: 30
      dnsPolicy: ClusterFirst
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      schedulerName: default-scheduler
status:
  replicas: 1
  fullyLabeledReplicas: 1
  readyReplicas: 1
  availableReplicas: 1
  observedGeneration: 1
---
apiVersion: apps/v1
kind: ControllerRevision
metadata:
  name: db-69c586df84
  namespace: t99f213f3
  uid: eeb83876-b079-4e57-949c-edd3544d49e9
  creationTimestamp: '2027-01-02T17:24:45Z'
  labels:
    app: db
    controller.kubernetes.io/hash: 69c586df84
  annotations:
    meta.helm.sh/release-name: r
    meta.helm.sh/release-namespace: t99f213f3
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-02T17:24:45Z', fieldsType: FieldsV1, fieldsV1: {'f:data': {}, 'f:metadata': {'f:annotations': {.: {}, 'f:meta.helm.sh/release-name': {}, 'f:meta.helm.sh/release-namespace': {}}, 'f:labels': {.: {}, 'f:app': {}, 'f:controller.kubernetes.io/hash': {}}}, 'f:revision': {}}}
data:
  spec:
    template:
      $patch: replace
      metadata:
        labels:
          app: db
      spec:
        containers:
        - image: app:1
          imagePullPolicy: IfNotPresent
          name: main
          resources: {}
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
              - ALL
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /data/data
            name: data
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext:
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
        terminationGracePeriodSeconds: 30
revision: 1
---
apiVersion: apps/v1
kind: ControllerRevision
metadata:
  name: etcd-54589b78dd
  namespace: t99f213f3
  uid: c8c8a997-4d55-4830-957f-70dded1d6537
  creationTimestamp: '2027-01-02T17:24:45Z'
  labels:
    app: etcd
    controller.kubernetes.io/hash: 54589b78dd
  annotations:
    meta.helm.sh/release-name: r
    meta.helm.sh/release-namespace: t99f213f3
  ownerReferences:
  - apiVersion: apps/v1
    kind: StatefulSet
    name: etcd
    uid: 046ddb1c-2344-417c-ac56-58a9eebc5fa7
    controller: true
    blockOwnerDeletion: true
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-02T17:24:45Z', fieldsType: FieldsV1, fieldsV1: {'f:data': {}, 'f:metadata': {'f:annotations': {.: {}, 'f:meta.helm.sh/release-name': {}, 'f:meta.helm.sh/release-namespace': {}}, 'f:labels': {.: {}, 'f:app': {}, 'f:controller.kubernetes.io/hash': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"046ddb1c-2344-417c-ac56-58a9eebc5fa7"}': {}}}, 'f:revision': {}}}
data:
  spec:
    template:
      $patch: replace
      metadata:
        labels:
          app: etcd
      spec:
        containers:
        - image: app:1
          imagePullPolicy: IfNotPresent
          name: main
          resources: {}
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop:
              - ALL
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
          volumeMounts:
          - mountPath: /data/data
            name: data
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext:
          runAsNonRoot: true
          seccompProfile:
            type: RuntimeDefault
        terminationGracePeriodSeconds: 30
revision: 1
---
apiVersion: batch/v1
kind: Job
metadata:
  name: db-prepare-6e7d7618
  namespace: t99f213f3
  uid: 0b7c320c-9427-4af1-91ef-c060303bafd7
  generation: 1
  creationTimestamp: '2027-01-02T17:24:47Z'
  labels:
    helm-milvus/hook: prepare
  annotations:
    helm.sh/hook: pre-upgrade
    helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
    helm.sh/hook-output-log-policy: hook-succeeded,hook-failed
    helm.sh/hook-weight: '-4'
  managedFields:
  - {manager: helm, operation: Apply, apiVersion: batch/v1, time: '2027-01-02T17:24:47Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:helm.sh/hook': {}, 'f:helm.sh/hook-delete-policy': {}, 'f:helm.sh/hook-output-log-policy': {}, 'f:helm.sh/hook-weight': {}}, 'f:labels': {'f:helm-milvus/hook': {}}}, 'f:spec': {'f:activeDeadlineSeconds': {}, 'f:backoffLimit': {}, 'f:template': {'f:metadata': {'f:annotations': {'f:linkerd.io/inject': {}}, 'f:labels': {'f:helm-milvus/hook': {}, 'f:sidecar.istio.io/inject': {}}}, 'f:spec': {'f:automountServiceAccountToken': {}, 'f:containers': {'k:{"name":"prepare"}': {.: {}, 'f:args': {}, 'f:command': {}, 'f:env': {'k:{"name":"HOME"}': {.: {}, 'f:name': {}, 'f:value': {}}, 'k:{"name":"KEEP_LARGER"}': {.: {}, 'f:name': {}, 'f:value': {}}, 'k:{"name":"MODE"}': {.: {}, 'f:name': {}, 'f:value': {}}, 'k:{"name":"POD_NAME"}': {.: {}, 'f:name': {}, 'f:valueFrom': {'f:fieldRef': {}}}, 'k:{"name":"POD_NAMESPACE"}': {.: {}, 'f:name': {}, 'f:valueFrom': {'f:fieldRef': {}}}}, 'f:image': {}, 'f:name': {}, 'f:resources': {'f:limits': {'f:cpu': {}, 'f:memory': {}}, 'f:requests': {'f:cpu': {}, 'f:memory': {}}}, 'f:securityContext': {'f:allowPrivilegeEscalation': {}, 'f:capabilities': {'f:drop': {}}, 'f:readOnlyRootFilesystem': {}}, 'f:terminationMessagePolicy': {}, 'f:volumeMounts': {'k:{"mountPath":"/tmp"}': {.: {}, 'f:mountPath': {}, 'f:name': {}}}}}, 'f:enableServiceLinks': {}, 'f:restartPolicy': {}, 'f:securityContext': {'f:runAsGroup': {}, 'f:runAsNonRoot': {}, 'f:runAsUser': {}, 'f:seccompProfile': {'f:type': {}}}, 'f:serviceAccountName': {}, 'f:volumes': {'k:{"name":"tmp"}': {.: {}, 'f:emptyDir': {}, 'f:name': {}}}}}, 'f:ttlSecondsAfterFinished': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: batch/v1, time: '2027-01-02T17:24:50Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {}, 'f:failed': {}, 'f:ready': {}, 'f:startTime': {}, 'f:terminating': {}, 'f:uncountedTerminatedPods': {}}}, subresource: status}
spec:
  parallelism: 1
  completions: 1
  activeDeadlineSeconds: 900
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: 0b7c320c-9427-4af1-91ef-c060303bafd7
  manualSelector: false
  template:
    metadata:
      labels:
        batch.kubernetes.io/controller-uid: 0b7c320c-9427-4af1-91ef-c060303bafd7
        batch.kubernetes.io/job-name: db-prepare-6e7d7618
        controller-uid: 0b7c320c-9427-4af1-91ef-c060303bafd7
        helm-milvus/hook: prepare
        job-name: db-prepare-6e7d7618
        sidecar.istio.io/inject: 'false'
      annotations:
        linkerd.io/inject: disabled
    spec:
      volumes:
      - name: tmp
        emptyDir: {}
      containers:
      - name: prepare
        image: docker.io/alpine/kubectl:1.35.2
        command:
        - sh
        - -c
        - |
          #!/bin/sh
          # The prepare hook of helm-milvus. It needs only BusyBox and kubectl. Its arguments are records:
          #   set NAMESPACE NAME JOURNAL FINGERPRINT TEMPLATES FIXED_FIELDS SELECTOR_LABELS
          #   template NAME SIZE JSON        (of the set before it)
          #   claim NAMESPACE NAME OWNER JSON
          # MODE is upgrade, check (change nothing) or rollback. KEEP_LARGER=true lets a template shrink.
          set -euf
          # A failed pre-rollback hook would lock the release in pending-rollback.
          [ "$$MODE" != rollback ] || trap 'exit 0' EXIT
          work=$$(mktemp -d)
          cd "$$work"

          json_string() { printf '"%s"' "$$(sed 's/[\\"]/\\&/g' | tr '\000-\037' ' ' | sed 's/ *$$//')"; }
          line() { sed -n "$$1p" "$$2"; }

          # Runs kubectl with its output in ./out and ./err. Every write here is safe to repeat.
          k() {
            for pause in 1 2 4 0; do
              kubectl "$$@" >out 2>err && return 0
              grep -Eq 'InternalError|Unavailable|Timeout|TooManyRequests|connect|EOF' err || break
              sleep "$$pause"
            done
            return 1
          }
          # The server may quote whole objects, and those may hold secrets.
          cause() { sed 's/\(Invalid value\): .*/\1/' err | tr '\n' ' ' | cut -c1-600; }

          event() { # TYPE REASON OBJECT MESSAGE
            now=$$(date -u +%Y-%m-%dT%H:%M:%SZ)
            printf '{"apiVersion":"v1","kind":"Event","metadata":{"generateName":"helm-milvus."},"type":"%s",
              "reason":"%s","involvedObject":{%s,"namespace":"%s"},"message":%s,"source":{"component":"helm-milvus"},
              "firstTimestamp":"%s","lastTimestamp":"%s"}' \
              "$$1" "$$2" "$$3" "$$POD_NAMESPACE" "$$(printf %s "$$4" | json_string)" "$$now" "$$now" >event.json
            kubectl create -f event.json >/dev/null 2>&1 || echo "(no Event could be recorded)"
          }
          stop() {
            printf '%s\n' "$$1" >&2
            event Warning PrepareFailed "\"apiVersion\":\"v1\",\"kind\":\"Pod\",\"name\":\"$$POD_NAME\"" "$$1"
            exit 1
          }
          must() { k "$$@" || stop "ERROR  kubectl $$1 failed: $$(cause)
          Run the same command again, or helm milvus recover, to finish."; }
          refuse() { printf 'BLOCKED  StatefulSet %s/%s\n  %s\n  %s\n' "$$POD_NAMESPACE" "$$set" "$$1" "$$2" >>refusals; }

          QUANTITY='function bytes(q,  n, unit, i) {
            match(q, /^[+]?[0-9.]+([eE][-+]?[0-9]+)?/); n = substr(q, 1, RLENGTH) + 0; unit = substr(q, RLENGTH + 1)
            if (unit == "m") return n / 1000
            if (unit != "") for (i = index("KMGTPE", toupper(substr(unit, 1, 1))); i > 0; i--) n *= unit ~ /i/ ? 1024 : 1000
            return n }'
          smaller() { awk "$$QUANTITY"' BEGIN { exit !(bytes(ARGV[1]) < bytes(ARGV[2])) }' "$$1" "$$2"; }

          # Reads the live StatefulSet: its fields into variables; templates, managedFields and JSON into ./live.
          look() {
            fields='{.metadata.uid}|{.metadata.resourceVersion}|{.metadata.deletionTimestamp}'
            fields=$$fields'|{.metadata.annotations.helm-milvus/replaces}|{.spec.replicas}|{.spec.ordinals.start}'
            fields=$$fields'|{.spec.updateStrategy.rollingUpdate.partition}|{.status.currentRevision}/{.metadata.generation}'
            fields=$$fields'|{.status.updateRevision}/{.status.observedGeneration}|{.metadata.finalizers[*]}'
            must get "statefulset/$$set" --ignore-not-found -o "jsonpath=$$fields"'
          {range .spec.volumeClaimTemplates[*]}{.metadata.name}={.spec.resources.requests.storage} {end}
          {.metadata.managedFields}
          {@}'
            echo >>out
            mv out live
            IFS='|' read -r uid version deleting replaces replicas start partition current updated finalizers <live
          }

          # Whether the journal's StatefulSet is still wanted. It never comes back with fewer replicas than it has
          # pods, because scaling down can delete claims.
          has_orphans() {
            must patch --local -f replacement.json --type merge -p '{}' -o 'jsonpath={.spec.replicas} {.spec.ordinals.start}{"\n"}'
            read -r replicas start <out
            must get pods -o 'jsonpath={range .items[*]}{.metadata.name} {.metadata.deletionTimestamp}{.metadata.ownerReferences[*].uid}{"\n"}{end}'
            last=$$(awk -v prefix="$$set-" 'NF == 1 && index($$1, prefix) == 1 { print substr($$1, length(prefix) + 1) }' out |
              grep -Ex '0|[1-9][0-9]*' | sort -n | tail -n 1)
            if [ -n "$$last" ] && [ "$$last" -ge $$(($${start:-0} + replicas)) ]; then
              must patch --local -f replacement.json --type merge -p "{\"spec\":{\"replicas\":$$((last + 1 - $${start:-0}))}}" -o json
              mv out replacement.json
            fi
            [ -n "$$last" ] || [ "$$replicas" = 0 ]
          }

          # Ends the change that old_uid, ./replacement.json and ./fields.json describe. $$1 is "ours" if this run began it.
          finish() {
            deadline=$$(($$(date +%s) + 120))
            while look && [ "$$uid" = "$$old_uid" ] && [ -n "$$deleting" ]; do
              [ "$$(date +%s)" -lt "$$deadline" ] || stop "ERROR  StatefulSet $$set is still terminating; a finalizer holds it.
          When it is gone, run the same command again, or helm milvus recover."
              sleep 0.1
            done
            if [ -z "$$uid" ] && { [ "$$1" = ours ] || has_orphans; }; then
              k create -f replacement.json --validate=false || grep -q AlreadyExists err || must create -f replacement.json --validate=false
              look
            fi
            if [ "$$replaces" = "$$old_uid" ]; then
              printf '{"metadata":{"uid":"%s","managedFields":%s,"annotations":{"helm-milvus/replaces":null}}}' \
                "$$uid" "$$(cat fields.json)" >patch.json
              must patch "statefulset/$$set" --type merge --patch-file patch.json
            fi
            must delete "configmap/$$(cat "sets/$$set/journal")" --ignore-not-found --wait=false
          }

          settle() {
            must get "configmap/$$(cat "sets/$$set/journal")" --ignore-not-found \
              -o 'jsonpath={.data.version}{"\n"}{.data.uid}{"\n"}{.data.managedFields}{"\n"}{.data.statefulSet}'
            [ -s out ] || return 0
            old_uid=$$(line 2 out)
            line 3 out >fields.json
            line '4,$$' out >replacement.json
            if [ "$$(line 1 out)" != 1 ] || [ -z "$$old_uid" ] || [ ! -s replacement.json ]; then
              stop "ERROR  The journal in ConfigMap $$(cat "sets/$$set/journal") is damaged, or of a later version. Update helm-milvus."
            fi
            echo "StatefulSet $$set: settling the journal of an interrupted change"
            finish theirs
          }

          # Whether the API server sees no change in a JSON patch of immutable fields. An error is neither answer.
          changes_nothing() {
            printf '[%s]' "$$1" >patch.json
            k patch "statefulset/$$set" --dry-run=server --type json --patch-file patch.json && return 0
            grep -Eq 'updates to statefulset spec|immutable|does not match template' err ||
              must patch "statefulset/$$set" --dry-run=server --type json --patch-file patch.json
            [ ! -s err ]
          }

          write_replacement() {
            line 4 live >live.json
            printf '{"metadata":{"uid":null,"resourceVersion":null,"creationTimestamp":null,"generation":null,
              "managedFields":null,"annotations":{"helm-milvus/replaces":"%s"}},"status":null,
              "spec":{"volumeClaimTemplates":%s}}' "$$uid" "$$(cat "sets/$$set/templates")" >patch.json
            must patch --local -f live.json --type merge --patch-file patch.json -o 'jsonpath={@}'
            mv out replacement.json
          }

          # grow k|must CLAIM FROM TO [FLAG]. The test keeps us from lowering a size that someone has raised since.
          grow() {
            path='"path":"/spec/resources/requests/storage"'
            "$$1" patch "persistentvolumeclaim/$$2" --type json $${5:+"$$5"} \
              -p "[{\"op\":\"test\",$$path,\"value\":\"$$3\"},{\"op\":\"replace\",$$path,\"value\":\"$$4\"}]"
          }

          validate_claims() { # TEMPLATE SIZE
            if [ ! -e claims ]; then
              # shellcheck disable=SC2016 # a Go template
              must get persistentvolumeclaims -o 'go-template={{range .items}}{{.metadata.name}} {{
                if .metadata.deletionTimestamp}}Terminating{{else}}{{.status.phase}}{{end}} {{.spec.resources.requests.storage}} {{
                with .status.capacity}}{{.storage}}{{else}}0{{end}} ,{{range $$k, $$v := .metadata.labels}}{{$$k}}={{$$v}},{{end}}
          {{end}}'
              mv out claims
            fi
            # Beyond the running ordinals, a claim with other labels is another StatefulSet's.
            awk -v prefix="$$1-$$set-" -v size="$$2" -v first="$${start:-0}" -v replicas="$$replicas" "$$QUANTITY"'
              FILENAME != "claims" { count = split($$0, labels, ","); next }
              { n = substr($$1, length(prefix) + 1) }
              index($$1, prefix) != 1 || n !~ /^(0|[1-9][0-9]*)$$/ { next }
              $$5 != "," && (n + 0 < first || n + 0 >= first + replicas) {
                for (i = 1; i <= count; i++) if (!index($$5, "," labels[i] ",")) next }
              bytes($$3) < bytes(size) && bytes($$4) < bytes(size) { print $$1, $$2, $$3 }' "sets/$$set/labels" claims >small
            while read -r claim phase from; do
              if [ "$$phase" != Bound ]; then
                refuse "$$1: claim $$claim must grow to $$2, but it is $$phase, not Bound." "See why with kubectl describe pvc $$claim."
              elif grow k "$$claim" "$$from" "$$2" --dry-run=server; then
                echo "$$claim $$from $$2" >>growth
              else
                refuse "$$1: claim $$claim cannot grow from $$from to $$2: $$(cause)" "Keep the size, or check that its StorageClass allows expansion."
                break
              fi
            done <small
          }

          validate() {
            look
            [ -n "$$uid" ] || return 0
            templates=/spec/volumeClaimTemplates
            if ! changes_nothing "$$(cat "sets/$$set/fixed")"; then
              refuse "Its selector, serviceName or podManagementPolicy differs from the live one, and cannot be updated." \
                "helm milvus preflight names the field. helm milvus upgrade can change podManagementPolicy."
              return 0
            fi
            if changes_nothing "{\"op\":\"add\",\"path\":\"$$templates\",\"value\":$$(cat "sets/$$set/templates")}"; then return 0; fi

            count=$$(line 2 live | wc -w)
            operations=
            for pair in $$(line 2 live); do
              if [ ! -e "sets/$$set/$${pair%=*}.size" ]; then
                refuse "Claim template $${pair%=*} is removed or renamed, so its pods would start without their data." "Keep the template."
                return 0
              fi
              operations="$$operations,{\"op\":\"add\",\"path\":\"$$templates/-\",\"value\":$$(cat "sets/$$set/$${pair%=*}.json")}"
              for field in metadata spec/resources status; do
                operations="$$operations,{\"op\":\"copy\",\"from\":\"$$templates/0/$$field\",\"path\":\"$$templates/$$count/$$field\"}"
              done
              operations="$$operations,{\"op\":\"remove\",\"path\":\"$$templates/0\"}"
            done
            if [ "$$(find "sets/$$set" -name '*.size' | wc -l)" -gt "$$count" ]; then
              refuse "A claim template is added, and running pods get a new volume only by restarting." "Use helm milvus upgrade --restart-pods."
            elif ! changes_nothing "$${operations#,}" || [ "$$(legacy_classes "$$(line 4 live)")" != "$$(legacy_classes "$$(cat "sets/$$set/templates")")" ]; then
              refuse "A claim template's storage class, access mode, volume mode or source changes; existing claims cannot follow." \
                "Keep it as it was. If the claims already have the new value, use helm milvus upgrade."
            elif [ -n "$$deleting" ]; then
              refuse "It is being deleted." "Wait until it is gone, and run the same command again."
            elif [ -n "$$finalizers" ]; then
              refuse "The owner of its finalizer $$finalizers would take a replacement for the end of the application." \
                "Change its storage through whatever set the finalizer."
            elif [ "$${partition:-0}" -gt 0 ] && [ "$$current" != "$$updated" ]; then
              refuse "A partitioned rollout is under way, and a replacement would forget which pods to hold back." "Finish or undo the rollout first."
            else
              for pair in $$(line 2 live); do
                size=$$(cat "sets/$$set/$${pair%=*}.size")
                if ! smaller "$$size" "$${pair#*=}"; then
                  validate_claims "$${pair%=*}" "$$size"
                elif [ "$$KEEP_LARGER" = true ]; then
                  echo "WARNING  StatefulSet $$set: template $${pair%=*} goes from $${pair#*=} to $$size; its claims keep their size"
                else
                  refuse "$${pair%=*}: $${pair#*=} -> $$size is smaller, and volumes cannot shrink." \
                    "Keep $${pair#*=}, or render with --keep-larger-volumes to change only the template."
                fi
              done
              write_replacement
              # Admission comes before the check for an existing name.
              k create -f replacement.json --validate=false --dry-run=server || grep -q AlreadyExists err ||
                refuse "The cluster would not let it be created again: $$(cause)" "Make the live StatefulSet meet that rule first."
              line 2 live >"sets/$$set/validated"
              changed="$$changed $$set"
            fi
          }
          # A class given by annotation is metadata to the API server's comparison.
          legacy_classes() { printf %s "$$1" | grep -o '"volume.beta.kubernetes.io/storage-class":"[^"]*"' | sort; }

          replace() {
            for _ in 1 2 3 4 5 6 7 8; do
              look
              if [ "$$(line 2 live)" != "$$(cat "sets/$$set/validated")" ] || [ -n "$$deleting" ] ||
                { [ "$${partition:-0}" -gt 0 ] && [ "$$current" != "$$updated" ]; }; then
                stop "ERROR  StatefulSet $$set was changed by someone else meanwhile. Run the same command again."
              fi
              old_uid=$$uid
              write_replacement
              line 3 live | sed 's/^$$/[{}]/' >fields.json
              printf '{"apiVersion":"v1","kind":"ConfigMap","metadata":{"name":"%s","labels":{"helm-milvus/journal":"true"}},
                "data":{"version":"1","uid":"%s","statefulSet":%s,"managedFields":%s}}' \
                "$$(cat "sets/$$set/journal")" "$$uid" "$$(json_string <replacement.json)" "$$(json_string <fields.json)" >journal.json
              must apply --server-side --force-conflicts --field-manager helm-milvus --validate=false -f journal.json
              # The body overrides the query, so Orphan must stand here: without it, pods and claims would go too.
              printf '{"apiVersion":"v1","kind":"DeleteOptions","propagationPolicy":"Orphan",
                "preconditions":{"uid":"%s","resourceVersion":"%s"}}' "$$uid" "$$version" >delete.json
              k delete --raw "/apis/apps/v1/namespaces/$$POD_NAMESPACE/statefulsets/$$set" -f delete.json || true
              failure=$$(cause)
              finish ours
              if [ "$$uid" != "$$old_uid" ]; then
                echo "StatefulSet $$set: replaced with its new claim templates; its pods kept running"
                event Normal StorageChanged "\"apiVersion\":\"apps/v1\",\"kind\":\"StatefulSet\",\"name\":\"$$set\",\"uid\":\"$$uid\"" \
                  "Replaced with new claim templates; its pods kept running"
                return 0
              fi
              case $$failure in *Conflict*) ;; *) break ;; esac
            done
            stop "ERROR  StatefulSet $$set could not be replaced, and is as it was: $$failure"
          }

          create_claim() { # [FLAG]
            owner=$$(cat "claim_$$claim/owner")
            if [ "$$owner" = helm ] && ! grep -q meta.helm.sh/release-namespace "claim_$$claim/json"; then
              must annotate --local -f "claim_$$claim/json" "meta.helm.sh/release-namespace=$$POD_NAMESPACE" -o json
              mv out "claim_$$claim/json"
            fi
            # The Role can limit creation to a name only for an apply. Its stale resourceVersion spares a claim that exists.
            k apply --server-side --field-manager "$$owner" --validate=false -f "claim_$$claim/json" "$$@" ||
              grep -Eq 'has been modified|Apply failed with' err || stop "BLOCKED  Claim $$claim cannot be created: $$(cause)"
          }

          sets='' early='' changed='' absent='' names=''
          : >growth
          while [ $$# -gt 0 ]; do
            # A record with no namespace is for the release's, which is where a Job with none runs.
            case $$1 in set | claim) case $$2 in '' | "$$POD_NAMESPACE") here=true ;; *) here=false ;; esac ;; esac
            case $$1/$$here in
              set/true)
                set=$$3 sets="$$sets $$3" names="$$names statefulset/$$3 configmap/$$4"
                mkdir -p "sets/$$set"
                printf '%s\n' "$$4" >"sets/$$set/journal"
                printf '%s\n' "StatefulSet $$3 $$5" >"sets/$$set/fingerprint"
                printf '%s\n' "$$6" >"sets/$$set/templates"
                printf '%s\n' "$$7" >"sets/$$set/fixed"
                printf '%s\n' "$$8" >"sets/$$set/labels"
                ;;
              template/true)
                printf '%s\n' "$$3" >"sets/$$set/$$2.size"
                printf '%s\n' "$$4" >"sets/$$set/$$2.json"
                ;;
              claim/true)
                early="$$early $$3" names="$$names persistentvolumeclaim/$$3"
                mkdir -p "claim_$$3"
                printf '%s\n' "$$4" >"claim_$$3/owner"
                printf '%s\n' "$$5" >"claim_$$3/json"
                ;;
            esac
            case $$1 in set) shift 8 ;; template) shift 4 ;; *) shift 5 ;; esac
          done

          # One call shows whether there is anything to do. The repeated name makes even one object a list.
          fingerprint='{.spec.serviceName} {.spec.podManagementPolicy} {.spec.selector} {.spec.volumeClaimTemplates}'
          # shellcheck disable=SC2086 # names are valid object names
          must get $$names $${names##* } --ignore-not-found \
            -o "jsonpath={range .items[*]}{.kind} {.metadata.name} $$fingerprint{\"\\n\"}{end}"
          sed 's/"creationTimestamp":null,//g' out >survey
          found() { awk -v kind="$$1" -v name="$$2" '$$1 == kind && $$2 == name { hit = 1 } END { exit !hit }' survey; }

          # A stopped pod has its grace period to put a deleted StatefulSet back.
          trap 'stopping=true' TERM INT
          stopping=false
          : >refusals
          for set in $$sets; do
            if found ConfigMap "$$(cat "sets/$$set/journal")"; then
              settle
              validate
            elif found StatefulSet "$$set" && ! grep -Fxqf "sets/$$set/fingerprint" survey; then
              validate
            fi
          done
          for claim in $$early; do
            found PersistentVolumeClaim "$$claim" || absent="$$absent $$claim"
          done
          for claim in $$absent; do
            [ "$$(cat "claim_$$claim/owner")" != unknown ] || stop "BLOCKED  Claim $$claim must exist before a hook, but no label names the release that will own it.
            Give the name to the post-renderer: --post-renderer-args --release=NAME"
          done
          [ ! -s refusals ] || stop "$$(cat refusals)
          Nothing was changed."
          for claim in $$absent; do create_claim --dry-run=server; done
          [ "$$MODE" != check ] || exit 0

          for claim in $$absent; do
            create_claim
            echo "Claim $$claim: created"
          done
          while read -r claim from size; do
            grow must "$$claim" "$$from" "$$size"
            echo "Claim $$claim: $$from -> $$size"
          done <growth
          for set in $$changed; do
            [ "$$stopping" = false ] || stop "ERROR  The hook was stopped. Run the same command again to finish."
            replace
          done
          [ -n "$$absent$$changed" ] || echo "Nothing to do."
        - prepare
        args:
        - set
        - ''
        - db
        - helm-milvus-journal-db
        - db Parallel {"matchLabels":{"app":"db"}} [{"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"name":"data"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"2Gi"}},"volumeMode":"Filesystem"},"status":{"phase":"Pending"}}]
        - '[{"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"name":"data"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"2Gi"}},"volumeMode":"Filesystem"},"status":{"phase":"Pending"}}]'
        - '{"op":"add","path":"/spec/selector","value":{"matchLabels":{"app":"db"}}},{"op":"add","path":"/spec/serviceName","value":"db"},{"op":"add","path":"/spec/podManagementPolicy","value":"Parallel"}'
        - app=db
        - template
        - data
        - 2Gi
        - '{"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"name":"data"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"2Gi"}},"volumeMode":"Filesystem"},"status":{"phase":"Pending"}}'
        - set
        - t99f213f3
        - etcd
        - helm-milvus-journal-etcd
        - etcd Parallel {"matchLabels":{"app":"etcd"}} [{"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"name":"data"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"2Gi"}},"volumeMode":"Filesystem"},"status":{"phase":"Pending"}}]
        - '[{"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"name":"data"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"2Gi"}},"volumeMode":"Filesystem"},"status":{"phase":"Pending"}}]'
        - '{"op":"add","path":"/spec/selector","value":{"matchLabels":{"app":"etcd"}}},{"op":"add","path":"/spec/serviceName","value":"etcd"},{"op":"add","path":"/spec/podManagementPolicy","value":"Parallel"}'
        - app=etcd
        - template
        - data
        - 2Gi
        - '{"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"name":"data"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"2Gi"}},"volumeMode":"Filesystem"},"status":{"phase":"Pending"}}'
        env:
        - name: MODE
          value: upgrade
        - name: KEEP_LARGER
          value: 'false'
        - name: HOME
          value: /tmp
        - name: POD_NAME
          valueFrom:
            fieldRef:
              apiVersion: v1
              fieldPath: metadata.name
        - name: POD_NAMESPACE
          valueFrom:
            fieldRef:
              apiVersion: v1
              fieldPath: metadata.namespace
        resources:
          limits:
            cpu: '1'
            memory: 512Mi
          requests:
            cpu: 100m
            memory: 128Mi
        volumeMounts:
        - name: tmp
          mountPath: /tmp
        terminationMessagePath: /dev/termination-log
        terminationMessagePolicy: FallbackToLogsOnError
        imagePullPolicy: IfNotPresent
        securityContext:
          capabilities:
            drop:
            - ALL
          readOnlyRootFilesystem: true
          allowPrivilegeEscalation: false
      restartPolicy: Never
      terminationGracePeriodSeconds: 30
      dnsPolicy: ClusterFirst
      serviceAccountName: db-prepare-6e7d7618
      serviceAccount: db-prepare-6e7d7618
      automountServiceAccountToken: true
      securityContext:
        runAsUser: 65534
        runAsGroup: 65534
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      schedulerName: default-scheduler
      enableServiceLinks: false
  ttlSecondsAfterFinished: 3600
  completionMode: NonIndexed
  suspend: false
  podReplacementPolicy: TerminatingOrFailed
status:
  conditions:
  - type: FailureTarget
    status: 'True'
    lastProbeTime: '2027-01-02T17:24:50Z'
    lastTransitionTime: '2027-01-02T17:24:50Z'
    reason: BackoffLimitExceeded
    message: Job has reached the specified backoff limit
  - type: Failed
    status: 'True'
    lastProbeTime: '2027-01-02T17:24:50Z'
    lastTransitionTime: '2027-01-02T17:24:50Z'
    reason: BackoffLimitExceeded
    message: Job has reached the specified backoff limit
  startTime: '2027-01-02T17:24:47Z'
  failed: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-1a4af8b0-fac0-41be-93a2-dfe0506f0c80
  uid: afc74a4b-8272-47ad-bd00-49a30f34fb55
  creationTimestamp: '2027-01-02T17:24:45Z'
  annotations:
    pv.kubernetes.io/provisioned-by: stand-in.helm-milvus.test
  finalizers:
  - kubernetes.io/pv-protection
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:45Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/provisioned-by': {}}}, 'f:spec': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:claimRef': {.: {}, 'f:name': {}, 'f:namespace': {}, 'f:uid': {}}, 'f:csi': {.: {}, 'f:driver': {}, 'f:volumeHandle': {}}, 'f:persistentVolumeReclaimPolicy': {}, 'f:storageClassName': {}, 'f:volumeMode': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:45Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:phase': {}}}, subresource: status}
spec:
  capacity:
    storage: 1Gi
  csi:
    driver: stand-in.helm-milvus.test
    volumeHandle: standard-1a4af8b0-fac0-41be-93a2-dfe0506f0c80
  accessModes:
  - ReadWriteOnce
  claimRef:
    namespace: t99f213f3
    name: data-etcd-2
    uid: 1a4af8b0-fac0-41be-93a2-dfe0506f0c80
  persistentVolumeReclaimPolicy: Delete
  storageClassName: standard
  volumeMode: Filesystem
status:
  phase: Bound
  lastPhaseTransitionTime: '2027-01-02T17:24:45Z'
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-249cabfb-9ff9-4e28-91c4-de6d4ab65dad
  uid: 1eba5572-82ca-457b-82f3-8ee0e05d10c6
  creationTimestamp: '2027-01-02T17:24:45Z'
  annotations:
    pv.kubernetes.io/provisioned-by: stand-in.helm-milvus.test
  finalizers:
  - kubernetes.io/pv-protection
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:45Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/provisioned-by': {}}}, 'f:spec': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:claimRef': {.: {}, 'f:name': {}, 'f:namespace': {}, 'f:uid': {}}, 'f:csi': {.: {}, 'f:driver': {}, 'f:volumeHandle': {}}, 'f:persistentVolumeReclaimPolicy': {}, 'f:storageClassName': {}, 'f:volumeMode': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:45Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:phase': {}}}, subresource: status}
spec:
  capacity:
    storage: 1Gi
  csi:
    driver: stand-in.helm-milvus.test
    volumeHandle: standard-249cabfb-9ff9-4e28-91c4-de6d4ab65dad
  accessModes:
  - ReadWriteOnce
  claimRef:
    namespace: t99f213f3
    name: data-db-1
    uid: 249cabfb-9ff9-4e28-91c4-de6d4ab65dad
  persistentVolumeReclaimPolicy: Delete
  storageClassName: standard
  volumeMode: Filesystem
status:
  phase: Bound
  lastPhaseTransitionTime: '2027-01-02T17:24:45Z'
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-28e28a30-835e-40da-b1e7-720f61fca668
  uid: 073ad3af-c880-4b59-a63b-0584c83c746e
  creationTimestamp: '2027-01-02T17:24:45Z'
  annotations:
    pv.kubernetes.io/provisioned-by: stand-in.helm-milvus.test
  finalizers:
  - kubernetes.io/pv-protection
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:45Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/provisioned-by': {}}}, 'f:spec': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:claimRef': {.: {}, 'f:name': {}, 'f:namespace': {}, 'f:uid': {}}, 'f:csi': {.: {}, 'f:driver': {}, 'f:volumeHandle': {}}, 'f:persistentVolumeReclaimPolicy': {}, 'f:storageClassName': {}, 'f:volumeMode': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:45Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:phase': {}}}, subresource: status}
spec:
  capacity:
    storage: 1Gi
  csi:
    driver: stand-in.helm-milvus.test
    volumeHandle: standard-28e28a30-835e-40da-b1e7-720f61fca668
  accessModes:
  - ReadWriteOnce
  claimRef:
    namespace: t99f213f3
    name: data-db-2
    uid: 28e28a30-835e-40da-b1e7-720f61fca668
  persistentVolumeReclaimPolicy: Delete
  storageClassName: standard
  volumeMode: Filesystem
status:
  phase: Bound
  lastPhaseTransitionTime: '2027-01-02T17:24:45Z'
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-2beefcf3-a8c9-4358-907c-48caa402d623
  uid: c3654bff-dc24-4b9a-b61f-693cbfa91612
  creationTimestamp: '2027-01-02T17:24:45Z'
  annotations:
    pv.kubernetes.io/provisioned-by: stand-in.helm-milvus.test
  finalizers:
  - kubernetes.io/pv-protection
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:45Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/provisioned-by': {}}}, 'f:spec': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:claimRef': {.: {}, 'f:name': {}, 'f:namespace': {}, 'f:uid': {}}, 'f:csi': {.: {}, 'f:driver': {}, 'f:volumeHandle': {}}, 'f:persistentVolumeReclaimPolicy': {}, 'f:storageClassName': {}, 'f:volumeMode': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:45Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:phase': {}}}, subresource: status}
spec:
  capacity:
    storage: 1Gi
  csi:
    driver: stand-in.helm-milvus.test
    volumeHandle: standard-2beefcf3-a8c9-4358-907c-48caa402d623
  accessModes:
  - ReadWriteOnce
  claimRef:
    namespace: t99f213f3
    name: data-etcd-1
    uid: 2beefcf3-a8c9-4358-907c-48caa402d623
  persistentVolumeReclaimPolicy: Delete
  storageClassName: standard
  volumeMode: Filesystem
status:
  phase: Bound
  lastPhaseTransitionTime: '2027-01-02T17:24:45Z'
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-48be7416-1d1c-47d6-adb4-cfaf4708371e
  uid: 90c9e611-e9db-41fb-8e96-28f47b336a1c
  creationTimestamp: '2027-01-02T17:24:45Z'
  annotations:
    pv.kubernetes.io/provisioned-by: stand-in.helm-milvus.test
  finalizers:
  - kubernetes.io/pv-protection
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:45Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/provisioned-by': {}}}, 'f:spec': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:claimRef': {.: {}, 'f:name': {}, 'f:namespace': {}, 'f:uid': {}}, 'f:csi': {.: {}, 'f:driver': {}, 'f:volumeHandle': {}}, 'f:persistentVolumeReclaimPolicy': {}, 'f:storageClassName': {}, 'f:volumeMode': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:45Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:phase': {}}}, subresource: status}
spec:
  capacity:
    storage: 1Gi
  csi:
    driver: stand-in.helm-milvus.test
    volumeHandle: standard-48be7416-1d1c-47d6-adb4-cfaf4708371e
  accessModes:
  - ReadWriteOnce
  claimRef:
    namespace: t99f213f3
    name: data-etcd-0
    uid: 48be7416-1d1c-47d6-adb4-cfaf4708371e
  persistentVolumeReclaimPolicy: Delete
  storageClassName: standard
  volumeMode: Filesystem
status:
  phase: Bound
  lastPhaseTransitionTime: '2027-01-02T17:24:45Z'
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-4f84d6dc-cfbe-4bb4-9e13-953fd91c29a1
  uid: 8e96123b-5782-4ad5-b5d0-1e1eddc112cd
  creationTimestamp: '2027-01-02T17:24:45Z'
  annotations:
    pv.kubernetes.io/provisioned-by: stand-in.helm-milvus.test
  finalizers:
  - kubernetes.io/pv-protection
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:45Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/provisioned-by': {}}}, 'f:spec': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:claimRef': {.: {}, 'f:name': {}, 'f:namespace': {}, 'f:uid': {}}, 'f:csi': {.: {}, 'f:driver': {}, 'f:volumeHandle': {}}, 'f:persistentVolumeReclaimPolicy': {}, 'f:storageClassName': {}, 'f:volumeMode': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:45Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:phase': {}}}, subresource: status}
spec:
  capacity:
    storage: 1Gi
  csi:
    driver: stand-in.helm-milvus.test
    volumeHandle: standard-4f84d6dc-cfbe-4bb4-9e13-953fd91c29a1
  accessModes:
  - ReadWriteOnce
  claimRef:
    namespace: t99f213f3
    name: data-db-0
    uid: 4f84d6dc-cfbe-4bb4-9e13-953fd91c29a1
  persistentVolumeReclaimPolicy: Delete
  storageClassName: standard
  volumeMode: Filesystem
status:
  phase: Bound
  lastPhaseTransitionTime: '2027-01-02T17:24:45Z'
