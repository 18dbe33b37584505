# Two revisions, of 1Gi and 2Gi, which Helm 4 has stored with the post-renderer's hook.
---
kind: Namespace
apiVersion: v1
metadata:
  name: t0cfc757b
  uid: 872bbb0f-f00f-4bed-ad94-5bd7593a771d
  creationTimestamp: '2027-01-02T17:25:31Z'
  labels:
    kubernetes.io/metadata.name: t0cfc757b
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:31Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:kubernetes.io/metadata.name': {}}}}}
spec:
  finalizers:
  - kubernetes
status:
  phase: Active
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: db-prepare-155f2e2b
  namespace: t0cfc757b
  uid: 0baa443b-66b4-461e-85f0-9de6084bf0e8
  creationTimestamp: '2027-01-02T17:25:31Z'
  labels:
    helm-milvus/hook: prepare
  annotations:
    helm.sh/hook: pre-upgrade,pre-rollback
    helm.sh/hook-delete-policy: before-hook-creation
    helm.sh/hook-weight: '-7'
  managedFields:
  - {manager: helm, operation: Apply, apiVersion: v1, time: '2027-01-02T17:25:31Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:helm.sh/hook': {}, 'f:helm.sh/hook-delete-policy': {}, 'f:helm.sh/hook-weight': {}}, 'f:labels': {'f:helm-milvus/hook': {}}}}}
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: default
  namespace: t0cfc757b
  uid: 383bcf53-7f55-45df-b36d-0c137212200e
  creationTimestamp: '2027-01-02T17:25:31Z'
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.r.v1
  namespace: t0cfc757b
  uid: 45496f0f-9889-4e06-8ed1-5274fa3ef6de
  creationTimestamp: '2027-01-02T17:25:31Z'
  labels:
    modifiedAt: '1798910731'
    name: r
    owner: helm
    status: superseded
    version: '1'
  managedFields:
  - {manager: Helm, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:34Z', fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:release': {}}, 'f:metadata': {'f:labels': {.: {}, 'f:modifiedAt': {}, 'f:name': {}, 'f:owner': {}, 'f:status': {}, 'f:version': {}}}, 'f:type': {}}}
data:
  release: SDRzSUFBQUFBQUFDLyt4Y2EzUGF1dFAvS2g0OUx3UEI1bzVuemd0S3VCWkN1SVFrSERvZDJSYWdJRnRHa2lIUTZYZC9SallHazBCQ21xVG45SCtTYVROWWw5VnE5N2ZhM3dySUQrQkFHd0VkTUJBRDJCbFRvUDhBWTh5NCtHNGhsOUFWc29BT2ttb3lGMWUxdUpyc2F6azltZEZUMnJtV1RSVXlCVFdUR29JWUlQQ1ZFeXpFVFlaZGdha0RkRkIzdUlDRUtDYTFYWUlFQWpIQUJSUWVCenJnbm9zWVJ4YXl3TThZTUtlUUNhbWpqUVMwb0lEeTlXWUwxTGhIcHVBZ0JoYUk4VUN5ZXE2ZHE4Zlc0NHFZSW1VelRSRlRLQlNvQ01TRk1zRUx4QlVzemtFTVFCY1B0dklXU2FrRm9lWU02STVIU0F3SVpMc0VDc1NCL3ZkV2xXMWpZaVA5ZkFWdEl2WHdWUVlveFVXOTFwZ2F0a1hxcGN6TjNjMkROcnh0ZVVheU1SL2VYS3JtNmt0aDNLR2kyVk8vb2hTZldOWEM4TzVHNC9WU2VqSys5ZHRFdlRyd2hpVTV6czJoVmRFYjJCVnUzUXpXVGFkTFVLMnpHMWV6WEtzNm1UVEpjR3JVQnNSY1pleTdHOExyTmEwZ1pRL3RpbXVVaXRTc05WekQ2VXpxVG9NTW5jRWEzbVNjZXFrK2FVVDBNNnVWdFpteUZxYmRjYmZ6YnpJeitibzArZXN2RUFNMnRRVDJqYkFQQXEyZ1o3VHpYS0ZRU09iVjFCRDgvQllEQzBnOGFiakFrdHljSWh2dVArMmtxYW9VSmYvMVZWWDMvMGtnalRIWlNYaHg3WHcrazFWelF4OUoxQm5qaVlSUGlCdnB2ejFuUTlmbGlZVUdZbUNHSFFucm5vQUNqVDNTUTBMdTlDa0VMVU9LNWk0eVphTkxyUlowNEFUWnlCRlhsR0J6QlhSd0JSa2tCRWswTU9RU2JFSU85RlFNY0VTUUtTanowUTJGT1cxQ0F4RXVINkhyYm9STDZZZ3RzSWt1dHl2dU1QZzRNTWdSQ1J2OVRPb0lpQjNFZ3IxakcwNVFzRzFkYm5xekp4dGlSd1lrTWoyR3hhcEVIWUVlL0JpRWhORGxGY01MVE5BRWxia0pDUXdpYkF3SlJ6RmdRaGNhbUdDQmthK0Z4YWdMOUw5QnNka0UzNlFtQzBvOEc3V281MnpzYjh1WFYxQk1nUTRTY2h2K3I1MHkvdFBQYnhJOEJ4UmlubFBrbDlUcFVpcUFMcGlIL0dIeVdMbGlWRUpGamhJclY0cnFlbzRFeXdVYVE0OEk4UFBuVHFFU2dkanU3d1gySVdmN3V1ek1DVTBUY2Q2aWxqOEZkQkcwYmhnV3FPMllDSHlUM3ViVVkyWmdDb2JtSHVMQ2Y4MEZaWUhwdFNyMkZaSEdlVE1Za1RDdGplVzRDMDMvWEZMTnNabkw1RDRTcHY2eVQ0RzYwZVpVcU82a2ZJTDFmd0NzRno0M2tBQTdqTlVsTWs2QjZnNkoyZ2xJbEVLbG5VN0ZYRGorM3dLNUR3S085RmdNMk5EQlk4UUYwRUU4SGg4NS82ZjBmSWZySVNGS0hDWXhJMmZuYVYzWk9IcmtTRC9yeXM3Tkl5ZTB0RDV5RkVYYVNsZVd5QWdmZkRmcnl0YkxJMGRhM1I4Yk9sbFhOUGtZdXRudlU1U0lwemN0aXRSaUt6elVPaHdlMVVMK2tQMnArNU1WWmF1Ri9Oa0JZTnNVVjN3WStEdlh0WjJVWUlNU0M3dTJSNzZMcktrb3g3Q2hLejQyb2tPaktObVRvU2dTTUkrYTRrcXgyUXliam1zUUJaR3VTQkR0NlIwQjA1NThpU3BkMlFmVnlCazU3d2VoU0ZvN2lDRXJDcFVEcVV0WHdzeTFqNlhVYTdCa0djSG9iUUlMbTM0TlhkYi9KTGdVSlpvUkl5UGp5all6NnNvdU1VWkZiWHdaYWYxTlVBMlYzcythL3NUNFUzYytWblBQZ1pFVUd2SGdYaVlObTdmWk5McXRUVkxkVTNxVFhYVkZxK0xmR1ZXU2JwMXdOSDlVdklYTDcwVmMyUGhyTVJmTy9veTZ6Nmg3WGRTQkdKaFNPdHU3MExHTXVNdVFDeG1LYTVuTU9JbVNScVFTQzFCYk5FM3BBQkFEYmxBVFRKQ0RHQlRJaWh1cnVFdTVZTWl4RUl1bnc5dWdDQWVMeG00a2JQY2tQNHBjNkRoVStBZ0xkek5GeEQ3bjA0UlVYMWRHd0dVbzdya1RCaTBVazY4WkpjU0E1bXdFbm82UFc0Z2dnZUx1SnFvTk5LWU14ZjB1a3lGL25RT3psZ2hQcGtJdUZzOEZZdmZDVVk2TjI1Z3NQTDdSYW1QR2FFSi9ZdHJqSnhHSUFiUkFRUUVXM1o0MGVtU0Rzb0x4N3lTWjUvZ2w3aFJ5NlVaWlN3UWFBejJlaTRGZ3o5LzlQZU9nRWpxMGIvQk5WamluUWNGazZBUUlwRTZBd05iUkZwNGc3dHQ0ZUY5L3VPeVh0WGEvK0ZkZ2JleTRuamkvNTlRNW42emxrRnFhMTR2QlQ2bDRsaHowYjdqUjZwYXFpZlNpUGVXOTYvS2lLQnBmcjIvYld0S2NUYk9saStTVlNGYXFncW56ZForczd4T0Y5UERHVkxPOWdjaTNodjBlenRTcStVUnQ3blNzNUZ5RGRiUHo0R0kwODVLdHpIUXdiMVdTOWVYRjhLYmExdXg2cm52bmRhN3ZrdGRwKzh1ZHlZYzNFd3ZlNVZjOXRlem1zYWljOWVyajllenl0dDY3Y2tuckFTY0cyVm82ZWYybFdtOWQyZmxGOG5aOWV6MnZaaDd5bDhQazNkZlNjSmdlOWlwTzFTZ2E4NHVMQkhicERHbUxxK0VnclZvWnZDb05jLzE2YTVnWDA4d3FZYkkwbWJSVFgrcTk1bHFrc1drVnA1ME9MN3RtTHJlc0ZWYU9lVzhYcGxselhVMDRMU3hxV3FNKzZLejVsN1ZhTjVFOUwxM2Vzb3QyUjUzZEZWdGNxTXU3ZHVmZVREOW90N3hYaGROcmp4UUw5YXU3VkdWdXFGNUxHRVI5eUhXU1Zmc01OWmJwYTNybjNZaWgwU3Rtbk9UbFEzSitOVlh6azNHRmQ1cTFTcnNCczRWa2VkWVVuVlQ3T3QzdGE1WFVvcjYrckhUSFU3V1FMc0Q4NWYwc3Y0WTNsVFdlWnRkZktyTXpaR1hWNlZJODNIV1dzSW52N3lyRXFTNmEzTHEvN0xaSWR0bXNOV3E5TThhTkJ1OVVzdWxXeGNuVDlVcE5jMWNVTkg2WjhBaTk3R2RXcVdVL2NkRXBMOGpWbkgvdHUrbnExLzZTTmtodk9oUjN2TnBzUE5nMUxZZUw2Mm5kVUpjQ20vVjE3cmFjRk10SmhvOWhsWWhjdXpaUVhaVHVlMzBEalRzTkk1bXFlOVhVeFgxN1lPWUhnN1BxSU4rOW5qeTRoYk41dWZidzFXaFUxSnQxcWwwMmV1VnNaYmtvdEc1eldHdVZiazE0MWpYbTgzYlhtQys0U0xDckFtRmZ6NGJNS0hiek5EczdtOWFjQi9YQ2FxMTVma0tJZTdhb0Q4WlpZejFNNU1aRkR6WEtOVytkTERhcnk2NTV4dFFWZDVMdTErNWlhQlhhbWJOaW96aW9qT3VzVkN3V1pTaUVCNmFNdjk5NlVJNE9IaGt4LzRsN3BvbVFoYXlEZ2lKblovNGR6ODRnQmJkZE9KYzUrejFQelB6cEoyYVFRM2NHT1AwSWJWRGo1Zk16KzhMNWFVaW1HZUcvRFdxOEVoUVJVMzBrQnFnblhFL0VDWjFFaE8zUEM4U01JU1l2NHlqNUczTHdsbzVCVStBRnVrRFFJdGhCUFdSU3grSzZVbEJWMlN0UlJjZmpKcmF4MEpYMHBueW9RRXc4aGphMVE2QWc4OGlXbzhWOXFkS0ZjcVR2dG9DalVhZjhnRVZwai9jcENuVWxQQ2pUbFhxRXBRZnZLKzF4WXkzNmtEeWxySGdLRUwvWXdNNE1NZXNjMHdSMlpQR2xLeGJtMEpDK09WYVBQT3VBRFFQRkZqSWhPOGRjWUJvVlBnSkI4UUFPVVdGUFVKL3o3OVBFUHAwaFo1K3lINng2SUp2czIyZ0Vmb3hHSXhEUURmbEtsNy9rLzVqOE5ZVzh2WFJDTGlxNy9idEh2NHZhYUR0aEI1Vndwc1RSdHZzUTFzS0JmRmVtY24vQ2oxQUQvZTlncnZ6OUxmWmttYURici9ua2dKL0JDTWdtYUxjUjZZYjBkaWtCK1d6YkZRWjYyTGw1QTludjEzNkd4ZzhzYWR2UXNmYnNGdkh2WGpPbHM5MHpjaFo3azRMQSsxb3VYMzF2RnJ2VmNqZGFrUGdBZnVMODZNUmF1MVUrT0NNaGJQZlFoS3YyeGZmcitzV1RPUlZHN1VmMTVoZ2pZblhSK0ZIenBpTW9NTU53T2Zld2RYaXh5K0lCRGQrNm1vK2tvOHYxcm9xbGoxblRQd1YzZ3pjWEJpUEEwQVJ6d1ZibjZBSGFMa0huSnJVVEVUem9XdFFYZ2JaUGd2OVFuU3BQR2h1THg3Y0RwdXZKWmZla0JxZVhUWm1mT3pKYXNvWDN1dy9XdkR0WnFtb2ZGNmNsOC92aS9nMDNJSEpMMEdvN1pOV2xWRlF3UVh6RkJiSWYzMU1JeEd6cytDcTBFT2R3Z2dMWEJsR1NpSFRMQkJ6ZDVZR1ptK3hjZ1FGaDZ0TW1uZkMyVTJhTXN0ZGR6andOMGhBYXN0a0p6d3VaVkRZbmV4TTdNLzdJaWd4eEFkbjJGdTRTTFJBNzhWcW55cWpuNmtvMmswbWxUN3Z4OGZ1dU9XSlBadjNDWFZBd0xacXlMcDlqSVR1elJyTVhzbDJ4dXNCTVYzNzhmQnhoR3pNS1FUYWtwRGdXaUZXd2cva1VXYnFTeWtxS2NwUVpuMEtGazIraHdqRVEwTDd2aEU3MjVqOGF1SmtaVUwrWEdQU095citPU3VkK0M1WGVWbFIvRHBmVzNvMUw3KzMrazFSL2t1ci9CS25lZ3Y1Zng2cDlMMzZTNms5Uy9VbXFQMG4xSjZuK1VGTDlxZ3RtN2QvSHF0WE56NDVWTnpFLzRSMit6QW52OEdHQmJHbit1Qkx0WVFZMHo2RW5wcFRodGIvWjgxbWVTLzZ5OEFsWFFNTzdsUGhRZWtTeERoR3MxNzdiOFk3OC9EaTd6b1pESGpHN0YzamRjWTRkT3NyL0dNcVcvUHFtOVVNelFvWmRkME1wd2lRaFEyWFhIMzVjNjNFS2lTc2hsZUtTU3ZsdEM4U01YYjlrUnB1WHJpeWJUdGZnOURWOGk2Tmpra2NndE92aHZVWE1HNytuSG5NZ2lZZjczZTkxR1RYUU1TV0RiMC9ZMEQzWkRMNWhmU1NkcnZxdXo1WEJ3UVZ5UkhCb21RUmkrNlcxQ2VhbnVlUFpsYWwxY0oxUStHdmxCYWZqNngzN2NhQjlyVmYrQVVBOWI1cWpCK2J6OWpwK2hNVEhmbFk3cGl1akJMMmc1b3VRK3lkME5yQmpZV2Z5VnRXZlEvZVcxajhYbTY4VmV2Smg4NnN4K2FiVDVaOCtVRGFrNzExbGhpMXpqd3I0cnBMOUFveEJaL0o2aGQrU05IOVZyclg5UXNQN2lvWElwczU3S3h0KytQYWR4WnJVRVpJaUlzYlFBa3VPK3RyZ05uWWs0S240ZTJxOFd0MW5CWnFNT3I4aTlLVk1kN1NTT2hTVEpudU9JdjRxNGY4U25PQi9NdS9QZkNqdnB3VHRicUJDRitzdlpkdjlpdXJVeGJnWGZQcCtVMmNjL3NUdXMrSjIzVS9mRVBndjFvVHBkOGJHYy9aOWE1RzQrMzdCZjZWTTNPMzRzMUQ4Z3d2RnR3RDMvVXZGRHdEVmJ5b1cvNkFhOGJNMC9Dd05QMHZEejlMd3N6UjhzVFQ4RDFkbXFkL0x2ais0VlB2NENpMFExL1JoODZkOTN5ajdmcDl0MjVYRTcvbFZvK3lidm1yMExmSTM0TFJqZjFjbUJxRHJrdFYzRzRrcHRZQU9PSWZnNS84SEFBRC8vL1FKOHNvU1R3QUE=
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.r.v2
  namespace: t0cfc757b
  uid: d461ca3a-a599-43c1-b1e7-6e90bf745cef
  creationTimestamp: '2027-01-02T17:25:31Z'
  labels:
    modifiedAt: '1798910731'
    name: r
    owner: helm
    status: deployed
    version: '2'
  managedFields:
  - {manager: Helm, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:34Z', fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:release': {}}, 'f:metadata': {'f:labels': {.: {}, 'f:modifiedAt': {}, 'f:name': {}, 'f:owner': {}, 'f:status': {}, 'f:version': {}}}, 'f:type': {}}}
data:
  release: SDRzSUFBQUFBQUFDLyt4Y2EzUGF1dFAvS2g0OUx3dkJObmZQbkJlRUVDNkJoSVFFQ0NlZGptd0xVTEFsSThuY092M3V6OGpHWUJKSVNKdjBuUDVQTW0wR2RGbXRkbis3K3EzQStRNElkQkV3QUFNSmdNbVFBdU03R0dMR3hUY2JlUTVkSWhzWVFGZjFmRkxWa3FwK3ErVU5QV3VrdFJNdGx5NW1pMm8yUFFBSjRNRFhKMlN6V1YxTlp6UmRUckFSdHhqMkJLWUVHT0RPR3pGb0k4V2lydWNnZ1VBQ2NBR0Z6NEVCTmxKL0pJQTFoa3hJRFYwa29BMEZsSy9YRzZEbUk3SUVCd2t3UTR5SGN0VVQ3VVI5dGxxZGNBRWRoeXRpakpUMU5FV01vVkNnSWhBWHlnalBFRmV3T0FFSkFEM2MzY2liNlZJTGgxb1RZQkRmY1JKQUlOZHpvRUFjR0g5dlZOazBwdGJTVDViUWRhUWVnY29BcGJtbzF4cGowN1dkZWpuYnUrOHR0RUcvNVp0Nll6cm9YYXJXOHJRNHZLYWkyVkV2VUpxUDdHcHhjTi9UZUwyY0dRMzdRWnVvVjd2K29DekhlWG0wTFBsZDk1emJ2ZTZxU1c0Y1ZMdmVqcXZabmwwZGpack9ZR3pXdW82MXpMcjNQWWZYYTFwUnloNjQ1NTVaTGxHcjF2Qk1jajJxazRZeklOMFY3R1ZKdlZ3Zk5XTDZXZFh6bFpXMlo1Wjc3VzNtOTdJVCtibzgrdXN2a0FBdXRRVU9qTEFMQWExb1pMV1RmTEZZMUF0cWVnQitmRTJBR1hSOGFialFrdHdhSXhmdXZ0dEtVMVVwU3Y2N1ZWVWorQ2RoTk1UT1ZzS3JheGNLMlp5YUh3UklvbVNJUnhJK0VXNmsvM2FjRFQyUHAyWWFTSUFKSmhMVUhRRUZHdnBPQndtNTArY1F0RTBwbW52SWtvMGV0VnVRd0JGeUVSRnQ2bUJyQ1F6UWhndzZEcEpvWU1oenNBVTVNTklKd0pHRExFRlpnRzRvckhFVG1zamg4aTMwdkxWd0tSMnhHYmJRNVdiRkxRYWZCb1p6UU1KYVA0c1NBVEZCTE53N2R1RUloZHMyNUtiWGUzSWhKaklja2VVekxKWmxTZ1JhQkRFSUhZZk8yd3pQc0lOR3FNSXQ2TUF3d29iUTRTZ0JMT2hCRXp0WVlCUm9ZVFBxQWVOdlVHbzJ3VmVweVl3NnZvdGExQ2RyKzd2eVpSdUtNVEJBU200aitMVlZKbmozNDZzRXp4NkZtRTlLL0pLU0cwb0ZNQVR6VVRCTUpwVTJveElxY3BSWWVsTFVqVThrV003UUVQcU9BRDkrYkJVcU94Qzd0enVCdmMvWmdTNWJjMExMUXB5M3FCMU1BVGNJMmoyR0Jib2lGZ0pmcGJjNTlaa1Ztb0tocVkrNENGNXpRVmxvZXIyS0EwV2tjWDRaakVoWTl0cHkzSU5Xa0pkVWEyamxzL21QaEdtdzdIT2dyclU1RnFwYktaOWcvUjhBNjFsd2hrdUE3Y2ZxSEpuSFFIV0xSTzBJSkVxaDBrN0hZaTRhLzIrQjNBY0JSM29zQVZ4SThCQnhBUXlRVENZZnlQOHBuY0RoUmtTSVV2dEp6QVBaZXRwUTFvNStJTkxQaHJKMTh3T0pMRzA4RUVXUnRqS1VPVEtqTjRHYkRXWGo1UWNpclI2TWpaeHNLSnA4RzdrNTZGT1VtS2ZYTFlyVVlpTTgwam9hSHRkQy9qaTdVM2NuSzhwR0MvbXpCY0NtS2FrRU1BaDJibWhiS2VFR0pSYTJiVTk4RjF0VFVRNWh3MUFDYk1TSHhsR3lJME5SSkdDZU5DV1ZVck1aTlIzV0lBNGlRNUVnMnRFN0JxWWQrUkpWaHJJTHFnZnlRTjRQUXJGamJTK0c3RGhVOWh4ZGhoS2RYTHRZU3I4RlM3WVpqdDRjWUZIVHo2SEwvcDhFbDZMRVQ4VFl5S1N5T1JrTlpYc3d4a1d0ZlJsci9VMVFqWlRlUFRXRGljbm43bnlxNW80RFkwZG96SU03SjJuVXZEbE40OXRhSDZvN1NxOVBWMFBScS9oM1JwV2tXMGVrNW8rS3QyajVuWWlMR244dTVxTFpuMUgzR1hWdml6cVFBR05LSnpzWE9yYVo5Qmp5SUVOSkxac2Q2a2czWTVWWWlOcVNaVWtIZ0FUd3dwcGdoQWhpVUNBN2FTNlRIdVdDSVdJamxzeEV0MEV4RGhhUDNWalk3a2grRXJtUUVDb0NoRVc3R1NQSFBlSGpsRlRmVUI2QXgxRFNEMi9XRXZJMW80NWpRbXZ5QUo2UFQ5cklRUUlsdlhWVW0yaElHVW9HWFJaRHdUcDdaczBSSG8yRlhDeVpEOFh1aEtNY20zU3hNL1A1V3F1MUdlTUgralBUSHM1RUlBSFFESVVGV0h4NzB1aXhEY29LSnJpUlpENEppeGJJQkxLL1FYSGdhakt2YS9taVhzZ1ZCeUFCb2t2SWw4YW45YUt1NVlPclQyOE11Y1JJeDdjc2hPendvakswQ3pDUytRUUlMZnN0c0N3TzY2MTkxZ1ZmWlIxMUhPQXNobzRBV3ZvSW9HM2daT01SNG9Fblc0OTN5OWJxVHIrcTN2MFYraFFUenhjbmo1eVNrOUZLRHFsbGVMMFUvcFJMWC9UdWJhOEFXemZsYWlvemEzZEtycGhPSGkwNnZaMmVkaHVWNmV6NjJyckJoWG5CUE8vbnU2VFRlY1N6OUxEcW41T09PTDNyZXhkc2VtcVRzMkZ6OFNXYlBkZW5HcXhiMTB0djBiL3VtMWZXZkZxc2RNd1dQT1hzdEFUejFRRzk2OWVubGNHRmRWdFdTZk84UzgvNmJydmtYaTZxVm4yRjdFbjVySmg3SEN3cnQwdDRXNEFxVEZ1RjJzV29mdFB3VW1taEw3OTBMREpQMWR2alZXVSt2cjRYL1hOeTBTdVovbW1aOHRtMDRpNUZxbXRsSjkzVmVPbWFtYlBKNVQxZmtOeXkxbWVaeGV5cWR0cThiajd5ZkZudG5DN1V6bVhsOURySDV1MVVlZGpIdllXZkw5UWFxZXI5bUtjYmxXWjNzcmc4YmMrYnJjN1kwOTM1alZ2SURPYTBvWmZPbXMyYnkrclpxSmxHTGRFMTYyTTMwMjE2by9idFdhK3hndnFpOFdoMjhuWUw2cGNMYjBidzllVjU3cUxoTU5oWHJ5L000dTA5bXQ3TzdmYjkyZHk4cTg0WGo5TytQN3pCalhLcWUvbm90Q3QzeFd1N3FWK3VGbmY5aktnTjIvcXNsTG50RFVTemFXYmFyajlmRE5xazMvUHIvT3lzTjJsVk1aMjRwd043eVphcDgvdlZYYi9oODlLaVBOQm4wL1Q1a3BUcXhjSlZhWVh1ekd6TzZ0M3BldTZMbXlwMjdxNVlZV0JtR3NQeGZUbTlkTFRlWlVPMWFsVTQ5eHBPWnp3UTk3emFiQ3pjbXBiSGxkVzRicXB6Z2EzNkt0K3Q2R0kreXZJaHJEb2lmMVhycXQ2WE9iRjh2WkFiZDlMZTdNYTZtTlY2OTlOc2hqS1JYcDE5cVUrdjd5ZTVWTGRUeXppWEk1eURneHdwWDlLeVhjMzIvV25UWGlCeTJweTJodmVhMnUyM3VGYlQreW50TWJYVXhzT1dKc2IxTDlkMlozajMyS1M1VTkrMWRWVHFyTlRaclhPUnlyYXltVlJoTnU5ZlZaWTFIYkxLK1dPOU5SdWU1d2E5czFUWHFhKzQvK1hSSGw2anF5NXVPUmZ6VWFsVStpc0loeWcxeXhqOHJTbjVZVy9hU0FUdmVKUjg5Z3FLWmVuQ08yYnA4TEMvOHVCVXNvT1B5czI1dkpiT1pWVk5PekkzNXdyWnRGWlUxZnpyeWJsd2ZISU9TY0hXenNkbjZ3WTFYMC9WdVZkU3RTbXBjNHpRTjZqNVJ1ekZQUEtSVUtPKzhIeVJkT2dvSm14M1hpaG1DTEh6T2x6MTMwQXFOdndTV2dMUDBCbUN0b01KNmlDTEVwc2JTbEZWWmE4RUx4ME9tOWpGd2xBeTYzcm9IR0xIWjJoZERJVUtNdC9aa001a0lGVzZVSTRNM0JhU1Rrb3FDeXpLTzBSV1VhZ240VUdab2RSalpVZjRRZGtPMmRmaWIvUmo2cVRuQUFtcUowd21pTmtubUtZd2tkV2tvZGlZUTFQNjVsQ0I5YUlEMXBRYTI4aUM3QVJ6Z1dsYytBTUlxeUd3ajl2N2dnWkZ6Qzd2dmFVVFJIWnJrTDFsSEdTalhSczlnTzhQRHc4Z1pEYnlsU0YveWY4SitXc00rZFdjUk9SYWRnZVhxVUVYZGRGbXdoWXEwVXlKbzAzM1BxeEZBL20yN3ViQmhPK1JCc2JmNFZ6NSsydmkyVEpoZDFERXlnRS93aEdRamRCMkk5SU5tYzFTQXZMSnBpc0s5S2h6L1lsNDBLLzlpSXdmV3RKMUliRjM3QmJ6NzA0enBaUHRlMFJtTzVQQ3dMdW9WTnJmbXFXYmF1VW1YbUVGQUg3bS9QakUybFdyc25kR1NyamV2Z250cTdOdmQvV3paM1BPR1hXZkZOQkRqQno3QmcyZk5LODd3b281Q3BjVEg5djdGN3NzN2RId1YxY0xrSFJ3dVU2N1ZQNllOWU1zdUIyOHZnRjVBQXlOTUJkc2VZSVdVSjYwSnhaMVV6RThHRnJjRjZHMno0Si9YK0V0TTQyTHhkUHJEc3Z6NWJJN1VzUHM1VklXbkIxWlRXL2gzZTY5UmZ4V2xxcTZoOFZwZW1GWDNML2hTa2R1Q2RwWHhGbmVVQ3JPc1lQNGtndmtQcjE0RVlpNW1BUXF0QkRuY0lSQzE0WlJrb3AxeXdNNHZzczlNOWVuOHprTWVka3RiZElSdnlJVnhpaDcyMjNUOHlDTm9DR2JTWlF2NUtHeXp1eE5UQ2I4aVJVWkNxaGdwTmNsbWlGMjVEMVZsVkhmTTVSY05wdk9ISGVGRmZUZGNjU2V6ZnFKeTYxd1d2ekl1bnlKaFd6TkdqKzlrT3VKNVJsbWh2TDl4OU1JVzV0UkNHZE5Ta3BEZ2RnNUpwaVBrVzBvNlp5a0tBY0orRnNaZHlHckZ0SnFzVmc0aW5GblRqS0ZySmJQcWZuQzY0eGIveFhHblFBaHUvem0wTkhPL0NjRDF6TkRodmthVWQ4V0ptOWo3UG5md3RnMzllR2ZROW0xZDZQc083di81TzZmM1AwL3dkMDNvUC9Ya2ZmQWk1L2MvWk83ZjNMM1QrNyt5ZDAvbExzZnVpNlA2UFVPcTliK2ZheGFYZjlzV1hVVDh5TStzOHdlOFprbEZzaVY1azhxOFI1bVF1c0UrbUpNR1Y0Rm16MlpGTGprTDdPQWNJVTAvSVk2QVpTZVVLeDlCT3V0bjkyOEl6OC96SzV6MFpBbnpPNFZYbmVZWTBlT0NyNitzeUcvZ1dtRDBJeVJZYzliVTRyb2tKQ2hzdTJQdnViMjlBaEpLaEdWNHBKS0JXMHp4TXh0djJSRzY1ZWVMSnVPMStENE5RS0xvME9TSDBCazEvMTdpNWszK1VoOVJxQ1RqUGE3MitzeGFxSkRTb1pQbmJqUU85b01nV0VESkIydityYlBrOEhCQlNJaVRGcVdBN0g3MnRvTzVzZTU0OFdWcWIxM25VajRXK1dGMmZIdGp2MDQwTDdWSy84QW9GNDJ6Y0dFK2JLOURxZVE1REE0MVE3cHlxaURYbEh6VmNqOUV6cWJtTmlZakg1VjlaZlF2YUgxTDhYbVc0VWVuV3grTmlaL0tidjgwd2xsVGZyZVZXYlVNdldwZ084cU9TakFHQ1NqdHl2OEs0Zm16OHExTncrQ3ZLOVlpRnhLM2x2WjZFdkw3eXpXb2tSSWlvZ1lRek1zT2VwYmc5dmNrb0RuNGgrcCtXWjFYeFJvTVVwK1J1aHJKOTNCU21wZlRGcnNKWXI0czRUL05Nemdmekx2ejM0bzc2Y08ydDVBUlM0MlhqdHRkeXVxWXhmamZ2alV3cnJPMlA5TjV4ZkZiYnVmZnlEd1g2d0pNKytNalpmcys2dEY0dmE1alA5S21iamQ4V2VoK0FjWGlyOEMzUGN2RlQ4QVZMK3BXUHlEYXNUUDB2Q3pOUHdzRFQ5THc4L1M4TlhTOEQ5Y21hVi9ML3YrNEZMdDR5dTBVRnd6Z00yZjl2UlU3djIrMjdZdGlUL3F3YW1DV2xEVFdpNlRQL0xCcVlKZUxPaVpqSjU1L1d1Y3VWOTZjT3ByN0UvMDZZZis3RThDUU05emx0OWNKTWJVQmdiZ0hJSWYveDhBQVAvL1pyZjZ3SzlRQUFBPQ==
type: helm.sh/release.v1
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-db-0
  namespace: t0cfc757b
  uid: c6e60307-b74b-439a-bfe6-96169c83e5ee
  creationTimestamp: '2027-01-02T17:25:31Z'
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
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:31Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/bind-completed': {}, 'f:pv.kubernetes.io/bound-by-controller': {}, 'f:volume.beta.kubernetes.io/storage-provisioner': {}, 'f:volume.kubernetes.io/storage-provisioner': {}}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {'f:accessModes': {}, 'f:resources': {'f:requests': {}}, 'f:volumeMode': {}, 'f:volumeName': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:31Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:accessModes': {}, 'f:capacity': {}, 'f:phase': {}}}, subresource: status}
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:32Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:capacity': {'f:storage': {}}}}, subresource: status}
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:32Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:resources': {'f:requests': {'f:storage': {}}}}}}
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 2Gi
  volumeName: pvc-c6e60307-b74b-439a-bfe6-96169c83e5ee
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
  namespace: t0cfc757b
  uid: e0f1289a-22fd-4c1d-8d63-3b84819c2900
  creationTimestamp: '2027-01-02T17:25:31Z'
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
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:31Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/bind-completed': {}, 'f:pv.kubernetes.io/bound-by-controller': {}, 'f:volume.beta.kubernetes.io/storage-provisioner': {}, 'f:volume.kubernetes.io/storage-provisioner': {}}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {'f:accessModes': {}, 'f:resources': {'f:requests': {}}, 'f:volumeMode': {}, 'f:volumeName': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:31Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:accessModes': {}, 'f:capacity': {}, 'f:phase': {}}}, subresource: status}
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:32Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:capacity': {'f:storage': {}}}}, subresource: status}
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:32Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:resources': {'f:requests': {'f:storage': {}}}}}}
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 2Gi
  volumeName: pvc-e0f1289a-22fd-4c1d-8d63-3b84819c2900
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
  namespace: t0cfc757b
  uid: 90e9491f-c3be-46d3-b3f2-c7b35e0dba74
  creationTimestamp: '2027-01-02T17:25:31Z'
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
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:31Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/bind-completed': {}, 'f:pv.kubernetes.io/bound-by-controller': {}, 'f:volume.beta.kubernetes.io/storage-provisioner': {}, 'f:volume.kubernetes.io/storage-provisioner': {}}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {'f:accessModes': {}, 'f:resources': {'f:requests': {}}, 'f:volumeMode': {}, 'f:volumeName': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:31Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:accessModes': {}, 'f:capacity': {}, 'f:phase': {}}}, subresource: status}
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:32Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:capacity': {'f:storage': {}}}}, subresource: status}
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:32Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:resources': {'f:requests': {'f:storage': {}}}}}}
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 2Gi
  volumeName: pvc-90e9491f-c3be-46d3-b3f2-c7b35e0dba74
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
  namespace: t0cfc757b
  uid: 707c6e07-431e-4144-bff7-8515684181f8
  creationTimestamp: '2027-01-02T17:25:31Z'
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
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:31Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/bind-completed': {}, 'f:pv.kubernetes.io/bound-by-controller': {}, 'f:volume.beta.kubernetes.io/storage-provisioner': {}, 'f:volume.kubernetes.io/storage-provisioner': {}}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {'f:accessModes': {}, 'f:resources': {'f:requests': {}}, 'f:volumeMode': {}, 'f:volumeName': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:31Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:accessModes': {}, 'f:capacity': {}, 'f:phase': {}}}, subresource: status}
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:32Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:capacity': {'f:storage': {}}}}, subresource: status}
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:32Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:resources': {'f:requests': {'f:storage': {}}}}}}
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 2Gi
  volumeName: pvc-707c6e07-431e-4144-bff7-8515684181f8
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
  namespace: t0cfc757b
  uid: 05e39e5b-46b0-43c9-a34f-17f82685e9f7
  creationTimestamp: '2027-01-02T17:25:31Z'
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
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:31Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/bind-completed': {}, 'f:pv.kubernetes.io/bound-by-controller': {}, 'f:volume.beta.kubernetes.io/storage-provisioner': {}, 'f:volume.kubernetes.io/storage-provisioner': {}}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {'f:accessModes': {}, 'f:resources': {'f:requests': {}}, 'f:volumeMode': {}, 'f:volumeName': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:31Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:accessModes': {}, 'f:capacity': {}, 'f:phase': {}}}, subresource: status}
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:32Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:capacity': {'f:storage': {}}}}, subresource: status}
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:32Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:resources': {'f:requests': {'f:storage': {}}}}}}
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 2Gi
  volumeName: pvc-05e39e5b-46b0-43c9-a34f-17f82685e9f7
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
  namespace: t0cfc757b
  uid: f8681677-b1b2-4d13-93e9-d4c2b983206a
  creationTimestamp: '2027-01-02T17:25:31Z'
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
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:31Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/bind-completed': {}, 'f:pv.kubernetes.io/bound-by-controller': {}, 'f:volume.beta.kubernetes.io/storage-provisioner': {}, 'f:volume.kubernetes.io/storage-provisioner': {}}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {'f:accessModes': {}, 'f:resources': {'f:requests': {}}, 'f:volumeMode': {}, 'f:volumeName': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:31Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:accessModes': {}, 'f:capacity': {}, 'f:phase': {}}}, subresource: status}
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:32Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:capacity': {'f:storage': {}}}}, subresource: status}
  - {manager: helm-milvus, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:32Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:resources': {'f:requests': {'f:storage': {}}}}}}
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 2Gi
  volumeName: pvc-f8681677-b1b2-4d13-93e9-d4c2b983206a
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
  namespace: t0cfc757b
  uid: 4858583b-e5cd-4314-b131-436b6669846b
  generation: 1
  creationTimestamp: '2027-01-02T17:25:31Z'
  labels:
    app: db
    apps.kubernetes.io/pod-index: '0'
    controller-revision-hash: db-69c586df84
    statefulset.kubernetes.io/pod-name: db-0
  ownerReferences:
  - apiVersion: apps/v1
    kind: StatefulSet
    name: db
    uid: 84c2bbcd-f02a-4661-9844-6b0b4fd9b957
    controller: true
    blockOwnerDeletion: true
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:31Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {'k:{"type":"Ready"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}}, 'f:phase': {}, 'f:podIP': {}, 'f:podIPs': {.: {}, 'k:{"ip":"192.0.2.1"}': {.: {}, 'f:ip': {}}}, 'f:startTime': {}}}, subresource: status}
  - {manager: kube-scheduler, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:31Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"PodScheduled"}': {'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}}}}}, subresource: status}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:32Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:generateName': {}, 'f:labels': {.: {}, 'f:app': {}, 'f:apps.kubernetes.io/pod-index': {}, 'f:controller-revision-hash': {}, 'f:statefulset.kubernetes.io/pod-name': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"84c2bbcd-f02a-4661-9844-6b0b4fd9b957"}': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:securityContext': {.: {}, 'f:allowPrivilegeEscalation': {}, 'f:capabilities': {.: {}, 'f:drop': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}, 'f:volumeMounts': {.: {}, 'k:{"mountPath":"/data/data"}': {.: {}, 'f:mountPath': {}, 'f:name': {}}}}}, 'f:dnsPolicy': {}, 'f:enableServiceLinks': {}, 'f:hostname': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {.: {}, 'f:runAsNonRoot': {}, 'f:seccompProfile': {.: {}, 'f:type': {}}}, 'f:subdomain': {}, 'f:terminationGracePeriodSeconds': {}, 'f:volumes': {.: {}, 'k:{"name":"data"}': {.: {}, 'f:name': {}, 'f:persistentVolumeClaim': {.: {}, 'f:claimName': {}}}}}}}
spec:
  volumes:
  - name: data
    persistentVolumeClaim:
      claimName: data-db-0
  - name: kube-api-access-q74cd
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
    - name: kube-api-access-q74cd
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
    lastTransitionTime: '2027-01-02T17:25:31Z'
  podIP: 192.0.2.1
  podIPs:
  - ip: 192.0.2.1
  startTime: '2027-01-02T17:25:31Z'
  qosClass: BestEffort
---
apiVersion: v1
kind: Pod
metadata:
  name: db-1
  generateName: db-
  namespace: t0cfc757b
  uid: 13a0546c-59fd-42ee-a348-01557f827e72
  generation: 1
  creationTimestamp: '2027-01-02T17:25:31Z'
  labels:
    app: db
    apps.kubernetes.io/pod-index: '1'
    controller-revision-hash: db-69c586df84
    statefulset.kubernetes.io/pod-name: db-1
  ownerReferences:
  - apiVersion: apps/v1
    kind: StatefulSet
    name: db
    uid: 84c2bbcd-f02a-4661-9844-6b0b4fd9b957
    controller: true
    blockOwnerDeletion: true
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:31Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {'k:{"type":"Ready"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}}, 'f:phase': {}, 'f:podIP': {}, 'f:podIPs': {.: {}, 'k:{"ip":"192.0.2.1"}': {.: {}, 'f:ip': {}}}, 'f:startTime': {}}}, subresource: status}
  - {manager: kube-scheduler, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:31Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"PodScheduled"}': {'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}}}}}, subresource: status}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:32Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:generateName': {}, 'f:labels': {.: {}, 'f:app': {}, 'f:apps.kubernetes.io/pod-index': {}, 'f:controller-revision-hash': {}, 'f:statefulset.kubernetes.io/pod-name': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"84c2bbcd-f02a-4661-9844-6b0b4fd9b957"}': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:securityContext': {.: {}, 'f:allowPrivilegeEscalation': {}, 'f:capabilities': {.: {}, 'f:drop': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}, 'f:volumeMounts': {.: {}, 'k:{"mountPath":"/data/data"}': {.: {}, 'f:mountPath': {}, 'f:name': {}}}}}, 'f:dnsPolicy': {}, 'f:enableServiceLinks': {}, 'f:hostname': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {.: {}, 'f:runAsNonRoot': {}, 'f:seccompProfile': {.: {}, 'f:type': {}}}, 'f:subdomain': {}, 'f:terminationGracePeriodSeconds': {}, 'f:volumes': {.: {}, 'k:{"name":"data"}': {.: {}, 'f:name': {}, 'f:persistentVolumeClaim': {.: {}, 'f:claimName': {}}}}}}}
spec:
  volumes:
  - name: data
    persistentVolumeClaim:
      claimName: data-db-1
  - name: kube-api-access-7nmw6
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
    - name: kube-api-access-7nmw6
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
    lastTransitionTime: '2027-01-02T17:25:31Z'
  podIP: 192.0.2.1
  podIPs:
  - ip: 192.0.2.1
  startTime: '2027-01-02T17:25:31Z'
  qosClass: BestEffort
---
apiVersion: v1
kind: Pod
metadata:
  name: db-2
  generateName: db-
  namespace: t0cfc757b
  uid: f1de59e7-bbae-46fd-aac9-86f89b5c91ff
  generation: 1
  creationTimestamp: '2027-01-02T17:25:31Z'
  labels:
    app: db
    apps.kubernetes.io/pod-index: '2'
    controller-revision-hash: db-69c586df84
    statefulset.kubernetes.io/pod-name: db-2
  ownerReferences:
  - apiVersion: apps/v1
    kind: StatefulSet
    name: db
    uid: 84c2bbcd-f02a-4661-9844-6b0b4fd9b957
    controller: true
    blockOwnerDeletion: true
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:31Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {'k:{"type":"Ready"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}}, 'f:phase': {}, 'f:podIP': {}, 'f:podIPs': {.: {}, 'k:{"ip":"192.0.2.1"}': {.: {}, 'f:ip': {}}}, 'f:startTime': {}}}, subresource: status}
  - {manager: kube-scheduler, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:31Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"PodScheduled"}': {'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}}}}}, subresource: status}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:32Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:generateName': {}, 'f:labels': {.: {}, 'f:app': {}, 'f:apps.kubernetes.io/pod-index': {}, 'f:controller-revision-hash': {}, 'f:statefulset.kubernetes.io/pod-name': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"84c2bbcd-f02a-4661-9844-6b0b4fd9b957"}': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:securityContext': {.: {}, 'f:allowPrivilegeEscalation': {}, 'f:capabilities': {.: {}, 'f:drop': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}, 'f:volumeMounts': {.: {}, 'k:{"mountPath":"/data/data"}': {.: {}, 'f:mountPath': {}, 'f:name': {}}}}}, 'f:dnsPolicy': {}, 'f:enableServiceLinks': {}, 'f:hostname': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {.: {}, 'f:runAsNonRoot': {}, 'f:seccompProfile': {.: {}, 'f:type': {}}}, 'f:subdomain': {}, 'f:terminationGracePeriodSeconds': {}, 'f:volumes': {.: {}, 'k:{"name":"data"}': {.: {}, 'f:name': {}, 'f:persistentVolumeClaim': {.: {}, 'f:claimName': {}}}}}}}
spec:
  volumes:
  - name: data
    persistentVolumeClaim:
      claimName: data-db-2
  - name: kube-api-access-rrddk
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
    - name: kube-api-access-rrddk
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
    lastTransitionTime: '2027-01-02T17:25:31Z'
  podIP: 192.0.2.1
  podIPs:
  - ip: 192.0.2.1
  startTime: '2027-01-02T17:25:31Z'
  qosClass: BestEffort
---
apiVersion: v1
kind: Pod
metadata:
  name: etcd-0
  generateName: etcd-
  namespace: t0cfc757b
  uid: db4e7cd7-793f-47b3-9251-c46fc41e9bad
  generation: 1
  creationTimestamp: '2027-01-02T17:25:31Z'
  labels:
    app: etcd
    apps.kubernetes.io/pod-index: '0'
    controller-revision-hash: etcd-54589b78dd
    statefulset.kubernetes.io/pod-name: etcd-0
  ownerReferences:
  - apiVersion: apps/v1
    kind: StatefulSet
    name: etcd
    uid: e7fbf516-4bcf-484c-b93c-36e31a08ebcd
    controller: true
    blockOwnerDeletion: true
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:31Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {'k:{"type":"Ready"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}}, 'f:phase': {}, 'f:podIP': {}, 'f:podIPs': {.: {}, 'k:{"ip":"192.0.2.1"}': {.: {}, 'f:ip': {}}}, 'f:startTime': {}}}, subresource: status}
  - {manager: kube-scheduler, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:31Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"PodScheduled"}': {'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}}}}}, subresource: status}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:33Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:generateName': {}, 'f:labels': {.: {}, 'f:app': {}, 'f:apps.kubernetes.io/pod-index': {}, 'f:controller-revision-hash': {}, 'f:statefulset.kubernetes.io/pod-name': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"e7fbf516-4bcf-484c-b93c-36e31a08ebcd"}': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:securityContext': {.: {}, 'f:allowPrivilegeEscalation': {}, 'f:capabilities': {.: {}, 'f:drop': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}, 'f:volumeMounts': {.: {}, 'k:{"mountPath":"/data/data"}': {.: {}, 'f:mountPath': {}, 'f:name': {}}}}}, 'f:dnsPolicy': {}, 'f:enableServiceLinks': {}, 'f:hostname': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {.: {}, 'f:runAsNonRoot': {}, 'f:seccompProfile': {.: {}, 'f:type': {}}}, 'f:subdomain': {}, 'f:terminationGracePeriodSeconds': {}, 'f:volumes': {.: {}, 'k:{"name":"data"}': {.: {}, 'f:name': {}, 'f:persistentVolumeClaim': {.: {}, 'f:claimName': {}}}}}}}
spec:
  volumes:
  - name: data
    persistentVolumeClaim:
      claimName: data-etcd-0
  - name: kube-api-access-b2t25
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
    - name: kube-api-access-b2t25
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
    lastTransitionTime: '2027-01-02T17:25:31Z'
  podIP: 192.0.2.1
  podIPs:
  - ip: 192.0.2.1
  startTime: '2027-01-02T17:25:31Z'
  qosClass: BestEffort
---
apiVersion: v1
kind: Pod
metadata:
  name: etcd-1
  generateName: etcd-
  namespace: t0cfc757b
  uid: bf6dd8c1-9e96-4c83-abcd-a132b18979cd
  generation: 1
  creationTimestamp: '2027-01-02T17:25:31Z'
  labels:
    app: etcd
    apps.kubernetes.io/pod-index: '1'
    controller-revision-hash: etcd-54589b78dd
    statefulset.kubernetes.io/pod-name: etcd-1
  ownerReferences:
  - apiVersion: apps/v1
    kind: StatefulSet
    name: etcd
    uid: e7fbf516-4bcf-484c-b93c-36e31a08ebcd
    controller: true
    blockOwnerDeletion: true
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:31Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {'k:{"type":"Ready"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}}, 'f:phase': {}, 'f:podIP': {}, 'f:podIPs': {.: {}, 'k:{"ip":"192.0.2.1"}': {.: {}, 'f:ip': {}}}, 'f:startTime': {}}}, subresource: status}
  - {manager: kube-scheduler, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:31Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"PodScheduled"}': {'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}}}}}, subresource: status}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:33Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:generateName': {}, 'f:labels': {.: {}, 'f:app': {}, 'f:apps.kubernetes.io/pod-index': {}, 'f:controller-revision-hash': {}, 'f:statefulset.kubernetes.io/pod-name': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"e7fbf516-4bcf-484c-b93c-36e31a08ebcd"}': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:securityContext': {.: {}, 'f:allowPrivilegeEscalation': {}, 'f:capabilities': {.: {}, 'f:drop': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}, 'f:volumeMounts': {.: {}, 'k:{"mountPath":"/data/data"}': {.: {}, 'f:mountPath': {}, 'f:name': {}}}}}, 'f:dnsPolicy': {}, 'f:enableServiceLinks': {}, 'f:hostname': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {.: {}, 'f:runAsNonRoot': {}, 'f:seccompProfile': {.: {}, 'f:type': {}}}, 'f:subdomain': {}, 'f:terminationGracePeriodSeconds': {}, 'f:volumes': {.: {}, 'k:{"name":"data"}': {.: {}, 'f:name': {}, 'f:persistentVolumeClaim': {.: {}, 'f:claimName': {}}}}}}}
spec:
  volumes:
  - name: data
    persistentVolumeClaim:
      claimName: data-etcd-1
  - name: kube-api-access-kjlzq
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
    - name: kube-api-access-kjlzq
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
    lastTransitionTime: '2027-01-02T17:25:31Z'
  podIP: 192.0.2.1
  podIPs:
  - ip: 192.0.2.1
  startTime: '2027-01-02T17:25:31Z'
  qosClass: BestEffort
---
apiVersion: v1
kind: Pod
metadata:
  name: etcd-2
  generateName: etcd-
  namespace: t0cfc757b
  uid: 7eb9f2d7-edd3-48bf-857f-43a613673dbf
  generation: 1
  creationTimestamp: '2027-01-02T17:25:31Z'
  labels:
    app: etcd
    apps.kubernetes.io/pod-index: '2'
    controller-revision-hash: etcd-54589b78dd
    statefulset.kubernetes.io/pod-name: etcd-2
  ownerReferences:
  - apiVersion: apps/v1
    kind: StatefulSet
    name: etcd
    uid: e7fbf516-4bcf-484c-b93c-36e31a08ebcd
    controller: true
    blockOwnerDeletion: true
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:31Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {'k:{"type":"Ready"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}}, 'f:phase': {}, 'f:podIP': {}, 'f:podIPs': {.: {}, 'k:{"ip":"192.0.2.1"}': {.: {}, 'f:ip': {}}}, 'f:startTime': {}}}, subresource: status}
  - {manager: kube-scheduler, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:31Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"PodScheduled"}': {'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}}}}}, subresource: status}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:33Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:generateName': {}, 'f:labels': {.: {}, 'f:app': {}, 'f:apps.kubernetes.io/pod-index': {}, 'f:controller-revision-hash': {}, 'f:statefulset.kubernetes.io/pod-name': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"e7fbf516-4bcf-484c-b93c-36e31a08ebcd"}': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:securityContext': {.: {}, 'f:allowPrivilegeEscalation': {}, 'f:capabilities': {.: {}, 'f:drop': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}, 'f:volumeMounts': {.: {}, 'k:{"mountPath":"/data/data"}': {.: {}, 'f:mountPath': {}, 'f:name': {}}}}}, 'f:dnsPolicy': {}, 'f:enableServiceLinks': {}, 'f:hostname': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {.: {}, 'f:runAsNonRoot': {}, 'f:seccompProfile': {.: {}, 'f:type': {}}}, 'f:subdomain': {}, 'f:terminationGracePeriodSeconds': {}, 'f:volumes': {.: {}, 'k:{"name":"data"}': {.: {}, 'f:name': {}, 'f:persistentVolumeClaim': {.: {}, 'f:claimName': {}}}}}}}
spec:
  volumes:
  - name: data
    persistentVolumeClaim:
      claimName: data-etcd-2
  - name: kube-api-access-n46qv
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
    - name: kube-api-access-n46qv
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
    lastTransitionTime: '2027-01-02T17:25:31Z'
  podIP: 192.0.2.1
  podIPs:
  - ip: 192.0.2.1
  startTime: '2027-01-02T17:25:31Z'
  qosClass: BestEffort
---
apiVersion: v1
kind: Pod
metadata:
  name: web-66ccd4c884-fxb6b
  generateName: web-66ccd4c884-
  namespace: t0cfc757b
  uid: 33057043-6ef3-4e70-981a-304f881e62d3
  generation: 1
  creationTimestamp: '2027-01-02T17:25:31Z'
  labels:
    app: web
    pod-template-hash: 66ccd4c884
  ownerReferences:
  - apiVersion: apps/v1
    kind: ReplicaSet
    name: web-66ccd4c884
    uid: ab11d000-207f-4900-93c4-a1fda0b35c06
    controller: true
    blockOwnerDeletion: true
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:31Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {'k:{"type":"Ready"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}}, 'f:phase': {}, 'f:podIP': {}, 'f:podIPs': {.: {}, 'k:{"ip":"192.0.2.1"}': {.: {}, 'f:ip': {}}}, 'f:startTime': {}}}, subresource: status}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:31Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:generateName': {}, 'f:labels': {.: {}, 'f:app': {}, 'f:pod-template-hash': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"ab11d000-207f-4900-93c4-a1fda0b35c06"}': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:securityContext': {.: {}, 'f:allowPrivilegeEscalation': {}, 'f:capabilities': {.: {}, 'f:drop': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:enableServiceLinks': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {.: {}, 'f:runAsNonRoot': {}, 'f:seccompProfile': {.: {}, 'f:type': {}}}, 'f:terminationGracePeriodSeconds': {}}}}
spec:
  volumes:
  - name: kube-api-access-z2j6j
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
    - name: kube-api-access-z2j6j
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
    lastTransitionTime: '2027-01-02T17:25:31Z'
  podIP: 192.0.2.1
  podIPs:
  - ip: 192.0.2.1
  startTime: '2027-01-02T17:25:31Z'
  qosClass: BestEffort
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: db
  namespace: t0cfc757b
  uid: 84c2bbcd-f02a-4661-9844-6b0b4fd9b957
  generation: 1
  creationTimestamp: '2027-01-02T17:25:32Z'
  labels:
    app.kubernetes.io/managed-by: Helm
  annotations:
    meta.helm.sh/release-name: r
    meta.helm.sh/release-namespace: t0cfc757b
  managedFields:
  - {manager: helm, operation: Apply, apiVersion: apps/v1, time: '2027-01-02T17:25:31Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:meta.helm.sh/release-name': {}, 'f:meta.helm.sh/release-namespace': {}}, 'f:labels': {'f:app.kubernetes.io/managed-by': {}}}, 'f:spec': {'f:podManagementPolicy': {}, 'f:replicas': {}, 'f:selector': {}, 'f:serviceName': {}, 'f:template': {'f:metadata': {'f:labels': {'f:app': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:name': {}, 'f:securityContext': {'f:allowPrivilegeEscalation': {}, 'f:capabilities': {'f:drop': {}}}, 'f:volumeMounts': {'k:{"mountPath":"/data/data"}': {.: {}, 'f:mountPath': {}, 'f:name': {}}}}}, 'f:securityContext': {'f:runAsNonRoot': {}, 'f:seccompProfile': {'f:type': {}}}}}, 'f:volumeClaimTemplates': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-02T17:25:31Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:availableReplicas': {}, 'f:collisionCount': {}, 'f:currentReplicas': {}, 'f:currentRevision': {}, 'f:observedGeneration': {}, 'f:readyReplicas': {}, 'f:replicas': {}, 'f:updateRevision': {}, 'f:updatedReplicas': {}}}, subresource: status}
spec:
  replicas: 3
  selector:
    matchLabels:
      app: db
  template:
    metadata:
      labels:
        app: db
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
          storage: 2Gi
      volumeMode: Filesystem
    status:
      phase: Pending
  serviceName: db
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
  currentRevision: db-69c586df84
  updateRevision: db-69c586df84
  collisionCount: 0
  availableReplicas: 3
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: etcd
  namespace: t0cfc757b
  uid: e7fbf516-4bcf-484c-b93c-36e31a08ebcd
  generation: 1
  creationTimestamp: '2027-01-02T17:25:33Z'
  labels:
    app.kubernetes.io/managed-by: Helm
  annotations:
    meta.helm.sh/release-name: r
    meta.helm.sh/release-namespace: t0cfc757b
  managedFields:
  - {manager: helm, operation: Apply, apiVersion: apps/v1, time: '2027-01-02T17:25:31Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:meta.helm.sh/release-name': {}, 'f:meta.helm.sh/release-namespace': {}}, 'f:labels': {'f:app.kubernetes.io/managed-by': {}}}, 'f:spec': {'f:podManagementPolicy': {}, 'f:replicas': {}, 'f:selector': {}, 'f:serviceName': {}, 'f:template': {'f:metadata': {'f:labels': {'f:app': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:name': {}, 'f:securityContext': {'f:allowPrivilegeEscalation': {}, 'f:capabilities': {'f:drop': {}}}, 'f:volumeMounts': {'k:{"mountPath":"/data/data"}': {.: {}, 'f:mountPath': {}, 'f:name': {}}}}}, 'f:securityContext': {'f:runAsNonRoot': {}, 'f:seccompProfile': {'f:type': {}}}}}, 'f:volumeClaimTemplates': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-02T17:25:31Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:availableReplicas': {}, 'f:collisionCount': {}, 'f:currentReplicas': {}, 'f:currentRevision': {}, 'f:observedGeneration': {}, 'f:readyReplicas': {}, 'f:replicas': {}, 'f:updateRevision': {}, 'f:updatedReplicas': {}}}, subresource: status}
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
          storage: 2Gi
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
  namespace: t0cfc757b
  uid: 485b04b2-7a83-4e99-a2ab-bc1ba9108d3b
  generation: 1
  creationTimestamp: '2027-01-02T17:25:31Z'
  labels:
    app.kubernetes.io/managed-by: Helm
  annotations:
    deployment.kubernetes.io/revision: '1'
    meta.helm.sh/release-name: r
    meta.helm.sh/release-namespace: t0cfc757b
  managedFields:
  - {manager: helm, operation: Apply, apiVersion: apps/v1, time: '2027-01-02T17:25:31Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:meta.helm.sh/release-name': {}, 'f:meta.helm.sh/release-namespace': {}}, 'f:labels': {'f:app.kubernetes.io/managed-by': {}}}, 'f:spec': {'f:replicas': {}, 'f:selector': {}, 'f:template': {'f:metadata': {'f:labels': {'f:app': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:name': {}, 'f:securityContext': {'f:allowPrivilegeEscalation': {}, 'f:capabilities': {'f:drop': {}}}}}, 'f:securityContext': {'f:runAsNonRoot': {}, 'f:seccompProfile': {'f:type': {}}}}}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-02T17:25:31Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:deployment.kubernetes.io/revision': {}}}, 'f:status': {'f:availableReplicas': {}, 'f:conditions': {.: {}, 'k:{"type":"Available"}': {.: {}, 'f:lastTransitionTime': {}, 'f:lastUpdateTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Progressing"}': {.: {}, 'f:lastTransitionTime': {}, 'f:lastUpdateTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}, 'f:observedGeneration': {}, 'f:readyReplicas': {}, 'f:replicas': {}, 'f:updatedReplicas': {}}}, subresource: status}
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
    lastUpdateTime: '2027-01-02T17:25:31Z'
    lastTransitionTime: '2027-01-02T17:25:31Z'
    reason: MinimumReplicasAvailable
    message: Deployment has minimum availability.
  - type: Progressing
    status: 'True'
    lastUpdateTime: '2027-01-02T17:25:31Z'
    lastTransitionTime: '2027-01-02T17:25:31Z'
    reason: NewReplicaSetAvailable
    message: ReplicaSet "web-66ccd4c884" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: web-66ccd4c884
  namespace: t0cfc757b
  uid: ab11d000-207f-4900-93c4-a1fda0b35c06
  generation: 1
  creationTimestamp: '2027-01-02T17:25:31Z'
  labels:
    app: web
    pod-template-hash: 66ccd4c884
  annotations:
    deployment.kubernetes.io/desired-replicas: '1'
    deployment.kubernetes.io/max-replicas: '2'
    deployment.kubernetes.io/revision: '1'
    meta.helm.sh/release-name: r
    meta.helm.sh/release-namespace: t0cfc757b
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: web
    uid: 485b04b2-7a83-4e99-a2ab-bc1ba9108d3b
    controller: true
    blockOwnerDeletion: true
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-02T17:25:31Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:deployment.kubernetes.io/desired-replicas': {}, 'f:deployment.kubernetes.io/max-replicas': {}, 'f:deployment.kubernetes.io/revision': {}, 'f:meta.helm.sh/release-name': {}, 'f:meta.helm.sh/release-namespace': {}}, 'f:labels': {.: {}, 'f:app': {}, 'f:pod-template-hash': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"485b04b2-7a83-4e99-a2ab-bc1ba9108d3b"}': {}}}, 'f:spec': {'f:replicas': {}, 'f:selector': {}, 'f:template': {'f:metadata': {'f:labels': {.: {}, 'f:app': {}, 'f:pod-template-hash': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:securityContext': {.: {}, 'f:allowPrivilegeEscalation': {}, 'f:capabilities': {.: {}, 'f:drop': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {.: {}, 'f:runAsNonRoot': {}, 'f:seccompProfile': {.: {}, 'f:type': {}}}, 'f:terminationGracePeriodSeconds': {}}}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-02T17:25:31Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:availableReplicas': {}, 'f:fullyLabeledReplicas': {}, 'f:observedGeneration': {}, 'f:readyReplicas': {}, 'f:replicas': {}}}, subresource: status}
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
  namespace: t0cfc757b
  uid: 7d6c071e-ee28-4a84-92d9-9e4784642db1
  creationTimestamp: '2027-01-02T17:25:31Z'
  labels:
    app: db
    controller.kubernetes.io/hash: 69c586df84
  annotations:
    meta.helm.sh/release-name: r
    meta.helm.sh/release-namespace: t0cfc757b
  ownerReferences:
  - apiVersion: apps/v1
    kind: StatefulSet
    name: db
    uid: 84c2bbcd-f02a-4661-9844-6b0b4fd9b957
    controller: true
    blockOwnerDeletion: true
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-02T17:25:32Z', fieldsType: FieldsV1, fieldsV1: {'f:data': {}, 'f:metadata': {'f:annotations': {.: {}, 'f:meta.helm.sh/release-name': {}, 'f:meta.helm.sh/release-namespace': {}}, 'f:labels': {.: {}, 'f:app': {}, 'f:controller.kubernetes.io/hash': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"84c2bbcd-f02a-4661-9844-6b0b4fd9b957"}': {}}}, 'f:revision': {}}}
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
  namespace: t0cfc757b
  uid: 6918b142-d84d-4988-b944-c65df75f33bd
  creationTimestamp: '2027-01-02T17:25:31Z'
  labels:
    app: etcd
    controller.kubernetes.io/hash: 54589b78dd
  annotations:
    meta.helm.sh/release-name: r
    meta.helm.sh/release-namespace: t0cfc757b
  ownerReferences:
  - apiVersion: apps/v1
    kind: StatefulSet
    name: etcd
    uid: e7fbf516-4bcf-484c-b93c-36e31a08ebcd
    controller: true
    blockOwnerDeletion: true
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-02T17:25:33Z', fieldsType: FieldsV1, fieldsV1: {'f:data': {}, 'f:metadata': {'f:annotations': {.: {}, 'f:meta.helm.sh/release-name': {}, 'f:meta.helm.sh/release-namespace': {}}, 'f:labels': {.: {}, 'f:app': {}, 'f:controller.kubernetes.io/hash': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"e7fbf516-4bcf-484c-b93c-36e31a08ebcd"}': {}}}, 'f:revision': {}}}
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
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-05e39e5b-46b0-43c9-a34f-17f82685e9f7
  uid: fe971165-0b66-4e82-9d97-3f3b6f70df3b
  creationTimestamp: '2027-01-02T17:25:31Z'
  annotations:
    pv.kubernetes.io/provisioned-by: stand-in.helm-milvus.test
  finalizers:
  - kubernetes.io/pv-protection
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:31Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/provisioned-by': {}}}, 'f:spec': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:claimRef': {.: {}, 'f:name': {}, 'f:namespace': {}, 'f:uid': {}}, 'f:csi': {.: {}, 'f:driver': {}, 'f:volumeHandle': {}}, 'f:persistentVolumeReclaimPolicy': {}, 'f:storageClassName': {}, 'f:volumeMode': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:31Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:phase': {}}}, subresource: status}
spec:
  capacity:
    storage: 1Gi
  csi:
    driver: stand-in.helm-milvus.test
    volumeHandle: standard-05e39e5b-46b0-43c9-a34f-17f82685e9f7
  accessModes:
  - ReadWriteOnce
  claimRef:
    namespace: t0cfc757b
    name: data-etcd-1
    uid: 05e39e5b-46b0-43c9-a34f-17f82685e9f7
  persistentVolumeReclaimPolicy: Delete
  storageClassName: standard
  volumeMode: Filesystem
status:
  phase: Bound
  lastPhaseTransitionTime: '2027-01-02T17:25:31Z'
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-707c6e07-431e-4144-bff7-8515684181f8
  uid: 10b899d0-55e4-4396-9957-5bab03b0a281
  creationTimestamp: '2027-01-02T17:25:31Z'
  annotations:
    pv.kubernetes.io/provisioned-by: stand-in.helm-milvus.test
  finalizers:
  - kubernetes.io/pv-protection
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:31Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/provisioned-by': {}}}, 'f:spec': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:claimRef': {.: {}, 'f:name': {}, 'f:namespace': {}, 'f:uid': {}}, 'f:csi': {.: {}, 'f:driver': {}, 'f:volumeHandle': {}}, 'f:persistentVolumeReclaimPolicy': {}, 'f:storageClassName': {}, 'f:volumeMode': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:31Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:phase': {}}}, subresource: status}
spec:
  capacity:
    storage: 1Gi
  csi:
    driver: stand-in.helm-milvus.test
    volumeHandle: standard-707c6e07-431e-4144-bff7-8515684181f8
  accessModes:
  - ReadWriteOnce
  claimRef:
    namespace: t0cfc757b
    name: data-etcd-0
    uid: 707c6e07-431e-4144-bff7-8515684181f8
  persistentVolumeReclaimPolicy: Delete
  storageClassName: standard
  volumeMode: Filesystem
status:
  phase: Bound
  lastPhaseTransitionTime: '2027-01-02T17:25:31Z'
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-90e9491f-c3be-46d3-b3f2-c7b35e0dba74
  uid: 970fed27-fc52-4ddd-bfc2-4338e5c4f8ea
  creationTimestamp: '2027-01-02T17:25:31Z'
  annotations:
    pv.kubernetes.io/provisioned-by: stand-in.helm-milvus.test
  finalizers:
  - kubernetes.io/pv-protection
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:31Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/provisioned-by': {}}}, 'f:spec': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:claimRef': {.: {}, 'f:name': {}, 'f:namespace': {}, 'f:uid': {}}, 'f:csi': {.: {}, 'f:driver': {}, 'f:volumeHandle': {}}, 'f:persistentVolumeReclaimPolicy': {}, 'f:storageClassName': {}, 'f:volumeMode': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:31Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:phase': {}}}, subresource: status}
spec:
  capacity:
    storage: 1Gi
  csi:
    driver: stand-in.helm-milvus.test
    volumeHandle: standard-90e9491f-c3be-46d3-b3f2-c7b35e0dba74
  accessModes:
  - ReadWriteOnce
  claimRef:
    namespace: t0cfc757b
    name: data-db-2
    uid: 90e9491f-c3be-46d3-b3f2-c7b35e0dba74
  persistentVolumeReclaimPolicy: Delete
  storageClassName: standard
  volumeMode: Filesystem
status:
  phase: Bound
  lastPhaseTransitionTime: '2027-01-02T17:25:31Z'
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-c6e60307-b74b-439a-bfe6-96169c83e5ee
  uid: 891c1a45-e093-4c45-9dcd-94f6b90a2cc5
  creationTimestamp: '2027-01-02T17:25:31Z'
  annotations:
    pv.kubernetes.io/provisioned-by: stand-in.helm-milvus.test
  finalizers:
  - kubernetes.io/pv-protection
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:31Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/provisioned-by': {}}}, 'f:spec': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:claimRef': {.: {}, 'f:name': {}, 'f:namespace': {}, 'f:uid': {}}, 'f:csi': {.: {}, 'f:driver': {}, 'f:volumeHandle': {}}, 'f:persistentVolumeReclaimPolicy': {}, 'f:storageClassName': {}, 'f:volumeMode': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:31Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:phase': {}}}, subresource: status}
spec:
  capacity:
    storage: 1Gi
  csi:
    driver: stand-in.helm-milvus.test
    volumeHandle: standard-c6e60307-b74b-439a-bfe6-96169c83e5ee
  accessModes:
  - ReadWriteOnce
  claimRef:
    namespace: t0cfc757b
    name: data-db-0
    uid: c6e60307-b74b-439a-bfe6-96169c83e5ee
  persistentVolumeReclaimPolicy: Delete
  storageClassName: standard
  volumeMode: Filesystem
status:
  phase: Bound
  lastPhaseTransitionTime: '2027-01-02T17:25:31Z'
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-e0f1289a-22fd-4c1d-8d63-3b84819c2900
  uid: cb157d20-cc82-4a74-83cf-d87541388985
  creationTimestamp: '2027-01-02T17:25:31Z'
  annotations:
    pv.kubernetes.io/provisioned-by: stand-in.helm-milvus.test
  finalizers:
  - kubernetes.io/pv-protection
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:31Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/provisioned-by': {}}}, 'f:spec': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:claimRef': {.: {}, 'f:name': {}, 'f:namespace': {}, 'f:uid': {}}, 'f:csi': {.: {}, 'f:driver': {}, 'f:volumeHandle': {}}, 'f:persistentVolumeReclaimPolicy': {}, 'f:storageClassName': {}, 'f:volumeMode': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:31Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:phase': {}}}, subresource: status}
spec:
  capacity:
    storage: 1Gi
  csi:
    driver: stand-in.helm-milvus.test
    volumeHandle: standard-e0f1289a-22fd-4c1d-8d63-3b84819c2900
  accessModes:
  - ReadWriteOnce
  claimRef:
    namespace: t0cfc757b
    name: data-db-1
    uid: e0f1289a-22fd-4c1d-8d63-3b84819c2900
  persistentVolumeReclaimPolicy: Delete
  storageClassName: standard
  volumeMode: Filesystem
status:
  phase: Bound
  lastPhaseTransitionTime: '2027-01-02T17:25:31Z'
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-f8681677-b1b2-4d13-93e9-d4c2b983206a
  uid: f9f67475-c4ef-4a36-a5df-7e82addf325e
  creationTimestamp: '2027-01-02T17:25:31Z'
  annotations:
    pv.kubernetes.io/provisioned-by: stand-in.helm-milvus.test
  finalizers:
  - kubernetes.io/pv-protection
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:31Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/provisioned-by': {}}}, 'f:spec': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:claimRef': {.: {}, 'f:name': {}, 'f:namespace': {}, 'f:uid': {}}, 'f:csi': {.: {}, 'f:driver': {}, 'f:volumeHandle': {}}, 'f:persistentVolumeReclaimPolicy': {}, 'f:storageClassName': {}, 'f:volumeMode': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:25:31Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:phase': {}}}, subresource: status}
spec:
  capacity:
    storage: 1Gi
  csi:
    driver: stand-in.helm-milvus.test
    volumeHandle: standard-f8681677-b1b2-4d13-93e9-d4c2b983206a
  accessModes:
  - ReadWriteOnce
  claimRef:
    namespace: t0cfc757b
    name: data-etcd-2
    uid: f8681677-b1b2-4d13-93e9-d4c2b983206a
  persistentVolumeReclaimPolicy: Delete
  storageClassName: standard
  volumeMode: Filesystem
status:
  phase: Bound
  lastPhaseTransitionTime: '2027-01-02T17:25:31Z'
