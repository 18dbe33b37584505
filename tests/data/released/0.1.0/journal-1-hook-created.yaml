# The shell hook, killed after it had created a StatefulSet again on the way from 1Gi to 2Gi.
---
kind: Namespace
apiVersion: v1
metadata:
  name: te5d0cc20
  uid: ad6cfb6b-1ccd-4e4d-bd22-fdf5cf3b4de8
  creationTimestamp: '2027-01-02T17:24:51Z'
  labels:
    kubernetes.io/metadata.name: te5d0cc20
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:51Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:labels': {.: {}, 'f:kubernetes.io/metadata.name': {}}}}}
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
  namespace: te5d0cc20
  uid: 800d0955-02bf-44f8-8a5e-ece5c9cc6933
  creationTimestamp: '2027-01-02T17:24:51Z'
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.r.v1
  namespace: te5d0cc20
  uid: 02f61ad3-f60d-4b5e-816c-1113ac11ee22
  creationTimestamp: '2027-01-02T17:24:51Z'
  labels:
    modifiedAt: '1798910691'
    name: r
    owner: helm
    status: deployed
    version: '1'
  managedFields:
  - {manager: Helm, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:51Z', fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:release': {}}, 'f:metadata': {'f:labels': {.: {}, 'f:modifiedAt': {}, 'f:name': {}, 'f:owner': {}, 'f:status': {}, 'f:version': {}}}, 'f:type': {}}}
data:
  release: SDRzSUFBQUFBQUFDLyt5WWIyOFR1UlBIMzRybDM5Tk51NXNTMmxqaVFYL2hhTk5MdWY1QkRZUlV5T3VkSkQ2ODlyTDJCZ0xxZXorTnMzOUxxeXZjZ1U2b2FWU3RwL2I0NjVuUDdGajlRalZQZ1RLYTA0Qkt2VENVZmFFTG1WdjNMb0ZNbVEwa2xORisyTi92aFZFdjdMK0s5bG4vQ1J0RU93Y0hUd2RoZExEL2RFWURxdmczTGtqQWlseG1UaHBOR1IxcjY3aFNSSmcwVStDQUJ0UTY3Z3BMR2EyOTNnUlVySGp1VUdFS2ppZmNjWHd1RDJEaVAwRTRTd082aHR4dS9ZWTcwVTU0MzI2V3VCV1FjaGx4Sys0SUp3NnNJMHU1Qmt1azI2RUI1Wm04cXYydCs2aENHZkdlTWwwb0ZWQUhhYWE0QTB2WjIxcEtiZHd0dmU5c2VLcFFoNWRNWWMrNjhmSEpLazRUTlI0TnBtK21uNkxaNjlNaTdwOThtRTFmaG1Mei8rSGkzTGpKWmZnNzdObGxjalNjdlpsR2RqeDZzbHk4OWpZM1Byb3FaaU9jbCszRDVyQzRTbC9ZWkhyMWVhSXZGQnlmTi9PT2t5dzVXaTRuYXJhS2o2K1UyQXpTTjFObHg4ZlJFSDNQMGhkWlBEbzA0dmdraS9YNWNxeFAxRXhmZmViVGdSNlB4c3VUbGo1eDlPS3oyRXZXSWozUDZ2WFR3WHQ4SGkyZlBhTUJUVTNpcEE5Q0Y0Rm9pQWpzRDRmRC9rRzRONk0zMXdGZGMxVmc0TGFSdEdJRktlK09HbTloaUs3dyt5b01tZjhpUmd1cEdnOS91L2ZCd2VCcHVEL3pKQm05a0V2RXArSUc4OWRKTnM4eXU3dU9hRURmUzQxUVh6cnVZRkdvUzNCNDBxOFJUR0owYlRNUWFNeE1jc28xWDBJSzJwMFpKY1dHTW5yR2M2NFVJQTA1WkVvS2JpbmJDNmdGQmNLWjNOUE5uVmhOZUF6SzRwQm5XZWtjdlVPK2xnSmUxanMyRE40dURIV1BoMUtmTU5weHFTSGZubDJtZkFuYll6TThkSG1tbEV1TjVRaWl5S1hiakl4MjhNblhJRmZLZkR6TDVWb3FXTUp2Vm5ERnR4VzI0TXBDUUFYUGVDeVZkQks4aWlRM0dXVnY2ZUZrUXE5UnlkcW9Jb1ZUVStneS9paytubkczb296dTRqSDhyMGFNSDkxY0l6eDNDTW9MZldoZkduMWhqS1BNNVFYNGFmaFNPY3NOb29LejNDWkRWeGVGUmxpZXc0SVh5dEdibTBiUVNIR1p2dW9VOWwzSjlscWFjSElod05wVGsvZ2w5QUo0TXMybGd6KzBBSHFOMmJhbXlNVTJGRGw4S01BNi8yeWR5YmVoajQ2a0Y0TEIrY2N3Z2hOSkdUbWJjYkY5THcyU1VJaCsrQU14OWR0K0RXcXA1cUdvTmw0ZVlmMEZZSDN1ZXpnQ2RqZXJIeUYrQ0tvTmlkRURTRVNuR0tlSE1sZk4vNjhnOTRQQXdZd0ZOT1ZhTHNBNnltaXYxNXZyLzVGTG4zQldYWWgyNzc3RXpIV1RhVWJLUk04MTVwbVJKczF6WFVXYXpUVWhHQ3RHUGtKY0RYeWFHYW16UE5jWWRUKzNTaklqRVE2ck5QdS9FZExLZEdraHFLSjJYcW11cHJkVjRFZDFsM1lYRTFLcndFOERRRzNxRVkrQlB6bUxHaS9iQXlJTGplMVc3bHA3RW5JZkc0eDROdHBUMjVSMGZCQ0N3Tnd5OWNqaFpGS1o3bGZRaG9nUmhLaWp1d1ZUeHo5U3hVZ1hxcm5HbjM4UG9sWmp1NU9pSkc3QmNrZnpZcVRxWFYyYTlyNkZwaVRlenE1YldHWDZQcjZTWHhJdlF0bzlzVFd6UityZXlFalRHdHV1eWx5MnJEOEoxa3AwdDIvNmhiMnYwM2xiWmllQnJTYmF5bUNubDFibXVwKzJqMVcyMVk3b3NyOHlFaDNKbjFsVmVPRjZ3TXY1UjlWYnRYMm40aXJqOTlWY3RmcXg2aDZyN3R1cXJ2MHZwT2krYTJtQUYwRzFlWmVDV3htODQxckw2YzFmQVFBQS8vOVdqWlN1VHhNQUFBPT0=
type: helm.sh/release.v1
---
apiVersion: v1
kind: Secret
metadata:
  name: sh.helm.release.v1.r.v2
  namespace: te5d0cc20
  uid: e86e2f32-9ddb-4e9f-942d-b1517ef970d9
  creationTimestamp: '2027-01-02T17:24:52Z'
  labels:
    modifiedAt: '1798910691'
    name: r
    owner: helm
    status: failed
    version: '2'
  managedFields:
  - {manager: Helm, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:56Z', fieldsType: FieldsV1, fieldsV1: {'f:data': {.: {}, 'f:release': {}}, 'f:metadata': {'f:labels': {.: {}, 'f:modifiedAt': {}, 'f:name': {}, 'f:owner': {}, 'f:status': {}, 'f:version': {}}}, 'f:type': {}}}
data:
  release: SDRzSUFBQUFBQUFDLyt4OUMzZmJPSzcvVjBGVjk3aHVMYi95ZG8vUC9XZmF0Sk51bW5hVHpIU25jYlpIbG1oYkcxblVpSFRTVE9MNzJmK0hJUFcwbkVlMzdjN2N4ZTZjMUpZcEVnUkJBQVJCL3E2dDBKa3hxMi9GVnRQeXd6RzMrdGZXMkkrRi9PeXhLT0JYekxQNlZxL1QyN0k3WGJ2VE8rbHU5WHZyL1kxdWEzdDdjNlBUM2Q3YS9HUTFyY0M1NjRWZWEyMW5yZGZyYnUxMDFRc2VFMjdzUjlMbm9kVzNmb2ttc2VNeEdGcngwSUt4NHdmTTYwTVVNM3R1ZnBseWZpN1NYMkltK0R4MkdiemxvN1prRzE3SGRYdWR0amV5bzVoRlRzenNUYmJsYlcxMnR5SGtFbUxtZUZjdEVOS1JjOUdIMTFoTEUyWk1DR2ZDK3FvVzg3Q1ZOdEZ0ZDYybXBWK3grcForYkMyYWxqdDFZcW00TkdQUzhSenBxTStHaVh6MEwrWktZVFd0Q3hZTDNiZE9xOXZxTFBWNFB4VFNDUUlCY3NyQXZBWnk2a2h3UURJaFllSmZNQUcrYkZsTnk0bjhYOVA2TG5xS2lvQzc1MVkvbkFkQjA1SnNGZ1dPWk1McW42YWtwQS9icHZiV2xUTUxGQjFJc3NYV2hOei8rZTEwTlBPQy9aY2JIMy83K0tYNzZSL3Y1cVBlMjk4L2ZUenN1RmMvN1l6L3p1WEJjZWR2YkUxTXZEYzduMzc3MkJYN0w5Y240My9nTTduLzV0ZjVwNWVxWExURnJuYm52ODVlQysvanIzOGNoRWNCKy9udldibWZ2Y2g3TTVrY0JKK21vNTkvRGR5cmpkbHZId094LzNOM1I5WDlhZlk2R3IzYzVlN1BiNk5SK1BmSmZ2ZzIrQlQrK29memNTUGNmN2svZVp1anozM3orZzkzemJ0d1ozK1AwdmMvYnB5cnp5OG5nNEhWdEdiY2t6NHlvU2lHM1IwbHQxczdPenU5N2M3YUoydHgxclF1bkdDdUdLYzVLZHdwbXpuRmIxbHRuWTZxU3YxMzB1bjA4VDhseW1NL3lHcTRzKzN0N1kzTnp0WW5sQ1FlanYySkVwOUVidFQ0RlFiYmlTTFJ2bENTZU82SGFtSWRTMGV5OFR3NFpsTDFkRmtFdlpHcVdrVE1WUThqN3IxelFtZkNaaXlVSDNqZ3UxZFczL3JneEU0UU1DVU5NWXNDMzNXRTFWOXJXb0lGekpVOFJ1bDJwRHM5Y0VZc0VPcXJFMFdtY2xVN2l5OThseDJtTFdZeVdKNFl3WW9hREgwdUQ2WGpoeXpXZmZkbnpvVHBidmRWcDAyZlpvNGZxc25JM0huc3k2dVhQSlRzQzg1Qkp3ajQ1WWZZdi9BRE5tRjd3blVDUjgrd3NSTUkxclJjSjNKR2Z1QkxueUVWWHN3anEzOXE3UjRjV0dlS2tnc2V6R2ZzSForSGh2OHo5ZkdESTZkVzMycXJidUNmakJqOHRqaFR3bE5CVUR3UGQ4VWhENDg0bDFaZnhuT0d4VncraXo3RVhJbUtLaVd2SWxYVjBUeFV3dktLaloxNUlLM0ZJaVBvWmVENHM1UEN4SzRhYktRbFk2Zmp1a3lJZDl6RFY2d2o1bmdmWTEreTk2SExyRE0xMmxwdklpdGk5dnVjQ1ltZmhlU3habjN2alkrRUtPYjgyOExJcE9zWnpvbkljYlZlTXRyNk80b3BOcnNzcUlhYSs0cHFWZ3NKNi84QllYMkYzb2tTc0dwWnZXU2orNGhxSm9uZGUwaWlxbFR4NmI0eWw1VC9zNGpjZHhJY05XSk5hK2FFL3BnSmFmVXQyN2FINFdNNHhnSHZKdzVSdTlxSkdZYlpTUGZCRFBRd1ZPUGNoMnlZaDJIQzZmNHdCRkM4NnNNbEd5VmZjSmo3a0k3eU1GUmN4N0xKSVBlaHE3NG13NHkvQWVSRzJqd0JSVVZhZVVKMVVqeFBoZnBmVUh5MStESkFTb1g2WHlZQTZTTWJVQXl3NS8xdVZvdnVvSktGN0ZscDdISnRBcXlTalQ2Z2JPU0w1cVdrVUFlQUVwalNJeHQyRHc2U1I2c3B5QXRSSDVRUUZlak9DVk9oZmlWVmZTZ0sxVEFjaHQ5T2hISm1yVktHdkZGT1ZDcE1WeDhTeTFXVXBiV0h5SkkzMHFWVEE1WTgranJwOHY1UENoZEEzaUxtU3RxUVdzWStaSVl4WDVVWnk5elRIeVNxQ2RGRnE0a3Yyc3ZEV1Nhek1JQTVFNW9id1lJbFRSNm4xalRmTFdOVUMwUWI2OXFIM2h2L1I4NHE1VzdkUXpWL3IvbVdORitZY2NuRHI1dHp5ZHMwNjJqV1BXeldXVTBMQTE3NWdFNUZjQ3UzRXROU3UrdTZhZ0NzcGhYcE5jR0VoU3gySlBQczBaVWRjU0ZqRm5vc3R0ZVNhRkRPQjh2UDNkeTBMZFJjbXJsT0dIS0pFcGIwWnNxQ1dVdE0yNHI4UGd5dFhBeXZxVDdIUEFoR2pucyt0SmJMMng0TG1HUjJaR2IxMEJxeE1ZK1pqVCs2TWNPV212aE56RjJYTVk5NWxSVmRNbjh5bGFvR3U5dlZKUXBUVkJXMlozNXdNUmVHVXNQYXZKRmZZamVPQzd0Z2V2R1Y3NXBpZUs1emF2V0NFZEY0SHVvRml4Tkw1bjEyNUlyUTZFWm51N3V4c2JHOThjbHFXa3F1RlI5dUs5OWIzK2x1Ykc3dHFQTFIxQkZLUUk0VGxxamxpdWFBMWJlNzNhYWwrZm9aK2VycjFWWVZaNDNVWmJ5MXp0U3lLcmVXVDFuUzg5Wjc2MTNXK1hvSjNQeXZrY0R0cnhQQVNuNnZOcERmU3pRM3V6dGJXNTN0VHZlZW9ybTV0cjY5MlZuZjJieGJOTGUva1dUZXFobVBlTUR1bHNiMU82UXhIamx1eTVuTEtZLzlQNUNrMXZtMmFQazg1K0NvbHY2QytySHpEZlZqUEEvUTFObmdSUDZibU0ranhNSXFaMUI3WjlvZ0t2OHErVTJ2VGV6VVh5b2FUUnYzYlpUbktKakVPaTVZUEVwK216Q3BQMFRLc2F0cWVXanBEbGExbk91bi9TOCtqME1uc0JOcXFuNWJSYUdPNU0rY2FEVjlPRHlzUUN2MkhZZjBQaHk3RHplU1J1N21Rdkk4NHQ1U0xZRXY1SThjdzlVOFdFbTFtcGRDc2xCcXA4NVZUdDFxM3VzT1BVaEtrdWRhcDY3aTgzZnpCOVo3YTl2YjI5M2VmZjJCamEyTmpkN2FkdThlL2tEbngvZ0Q5OU83Vy8rMWVuZnJoM2dGWDZlUS94eUttSlR0dHh3ZlVySkxudXI2NXNiNjlzNjlIZHZOVHEvVDIxeGZ2MXZIYnYwb3gvWW5QL1Q4Y0hLM250MzRSbnJXTlBqWFU3YzczOUxMNVFFN1ltUGRkU1BpdDdCUUZjdGJxbHZyRm5NZFQwV2RYYjMrL2M5RUtMWTZPNTIxOVozMSszb2syeHZybmJYdDdic255ODZQODBmdVBWMjIvOXVueSthUDhVNit6VVJhMGVvRHB0S2ZKZGF5MWQzdWRUdnI5NTFrbTl1Ykc3M3U5dm85WnRubWp6QkpiL25vN3JuVjdkd3h1VWJLZmNoTnBMZDg5TUFKbEJ1Uzd6bGYrRnhHYzJrSGZKS3JyUGllcmtZbmo5NDE1OWEvb1lsSzl5c2NWL29YN0JWenZNQVAyVEZ6ZWVpSlB1eDBVTHlWbFBMeCtNQ2YrYklQbmZ0c2RTM3pIamZBL1BDY3haN1NnSDZvWmwwZlBGODRJOVh0Vlh0a3QvYk43SXI0SG5PZHVPVUw2Zk44NVVOTGIyaFpWZHN6YzhseEg2bzQyMC80T1F1TDIwaVZPM0ZPUENudWFRbnQ0U1pmRXljMitaN3NyT3R2cXlOSzJmdmVLTjJ3aE92aGNKaFBIVkpmKy9qUWlTTDhvdjU0SS9WM3NZQlQ4MU15VzlJU0YxMzF0Nm4rcUZtVFB2K1FPdkcvWnR0ZmFkRmtkTE5XbFV4bHpacWZGbGhZTVRsSFhyWUpoZzlQMWQvaUh0aHdhSjNobTZtL243MmViSUpsVDh3T1dOcDQ3NDJ2TzQxVkpEdU9YbGJndFI4d2NTVWttK1ZveEh6dHJGSlVpamxtYUhPTTFaNFZoM0ZvRVcrL0gyL3hCWjRKdE9ONUthT1V2VWgvYUN0T3RKTk4rN1FNcG1sblRkOTd3aXlhRDI0NTNmNnZhRHhYOVVNcnJzaGJXTkZBbXN5Z21pa3owb21pZ1RjcVBrMVVka0VyRmZiZDFadHF6S3RHaFFUK0d3aDhrYk1saTVIekhMT0hXWExJYXNOUkxqUEVSYzVEalFmV1F1YUR6QWVaai91YWoyektmQWNEa2xiK0h6UWhTQU1aa1QrdkVYSDViT2FFWG5FaE1pMXkzbmFMWTNHVFR5aDcvS2c5OHNOMi9oMkF4M0F5WmNreUM4OVVBaC9uVFU4TDlpV0VqSGtDZUJoY3dVOXpjZlVUL3dKTzZNSDVmTVJjR2FnaVFxMlM1a29NMVNjR01YTjU3QlV6Mmg1amxwNkV3OTEzZThjZmRsL3U0U2Q0Ky82WG84UGRBM2k5Zi9obTcrakQwZjdoQ1p6c3ZmdHdzSHV5ZHd5djkvK3g5K3J6Ni8yOWcxZkhjTHgzc1BmeTVQM1I1NFBkbi9ZT2pzdVZKeEtyNnozZS83UUhiNC9mSHlaRm52SXhIcTVVTk9nVlB2aXlVYTRFTnpYS05MNy9lTGgzaEpVVmk3OTcvMm9QZkFGSmFBN2NLWFBQNGFrN2RjSUpnNURMcVI5T0dzQmpTR0pBTGZqYjN0Nkh6d2U3UjIvMmpnWnE4UWtCVTF6THlCZlQyQS9QVzRWc1FDYkJadk54c2ZsZGN6Z1Y4a0VtUFlxWGZCNTRFSEQzSFBzY3M0QTVnb0VmUXFRbExDMWZhT2NVaGxhdHBybzF0T0RSSUtVYXp1RG1CbVRzUkZCblgzd0puVHJzL1dQL0pQL3VKWS9QQjdYYTA5bTU2Z25ZWG9HM3JvZFZxMEpLU1BNLy9Vdnc4TE9Rc1I5T25qYmdHcUxZRCtVWTZrUHJpUmhhZFh6dnFXQWUxRVZieldFMWFkdjQ3N3pUNlcyMkozVlF0RUY5T094ME92WncyRm5icW9QNi93MlkxK0JacmRadTF4dEQ2d1VzOG0wSGZzaXdVVlhRRHJHdGJqUzA4RVBQRkM5eS9XZ2Vpa1QyNGRLWFUvQ2xBQjM3VVF4dXRmbGM0Z1JwdFZrY3QyRHZnc1ZYY0ttVURreVpFanNCd2hremtCeGlGakZIRnNiZ1hORlR6TFlkOHhnaVo2NEhzQXM5V0lmT0MvQjRzUlNrVkNuaS81L3F4THpUV1dPS25KNyt5T0lZTk5mMFg0aVpuTWNoZE1vMVRXSVdnYjMzTzlUM1E4bVU4N2tYeHp5KytTVjBMaHcvY0VZQnV6bnhaNnJ1bXhQTzN6bmgxWkhSbHpjdUQwUG15cHU5OTYvcm9GcTh1WUZSekp6emNpTWlZQ3hDWXJGemVlV0ZhY2M4Wk1Vbmh0cHUvdWxpV1o4cGs4dGltRGxYOFB1Y1N3YVhVeDZrcDZxYk9EWnl5Z1hESWxNZWVDQ1lHek1wV3NXTTZMbkloS011MnNQaDAvM3d3Z2w4RDR4NWJmU2g5YXc5SEhiYnBxZEdEc05FL3R5NUJOdnQycHVkenBJb1ljZ1k2MzhNSjc5OTJJT2p2VjJscjk3LzlIYnY1UW04MnpzKzNuMnpWK1JBeUMvVkhQT1VuckRuOFB6SmIvYVRtZjNFTzNueWMvL0p1LzZUNDArTjRndkpaTG91MkdTcmovYllhaHBickw3dktYTHdVV3B6bFlsSzQ3Ym93YWlDZWZPQVZnMFBkdUZQYXNJMnk4T3NUS2tqVEt1NmhPV0hGenk0WU41N0hCUFYwQlBSSEdhbjdkS3lDNlFIeitVUHJUNFcwcFphRStmeVdjUkRKTHhJR2I2NVJBaGVaS0RrVmtobkZ1VUpDcHlxSHhaMUdBNlhxNm5WdXBtS3dIL1h6TDhmM3IvNm5Cb1A4K3lwR1lNbkFyK3VEeTI0eVN1OWhpa1g4c3ZpSnoxbDFiQzBWUEVpSGNsYzE3dmlZSThoSzJsZWJYdnNvaDNPZ3lDWi9uclNkOVdFWk82VXc5QjZHbkxBZ1FjWExjWW9zZDNNYXhUbjQ2S1VuUjR0cTZsRTFwNEluQUVwbjNKdDk0cHZJTW53MFlsRFA1ekFCKzJINkpzWFlHZzkxSkhrbWJkY2NCS3pZVkhmREkrN1pYV0RkbTIxYXBuTmhaNnM1Nmw2dmJsQlJzRFEyanM2ZW4rVWpVbXQxazN2amFqVm5xSWlLY3pMbzNtb2ZSRm54aExYRHB5SjQ0ZE41U3dvT1FZdHh6Z2NGeXh1S21zeDlrTmZURnRMVml4bTQwUlZKV1B3MDhIN2wzL2Jld1g1WXpid1JMUnhiQUR5LzlSWFNxNWdNdU5XSnUvcGVLNHhiTmtKeEpKeSsvc3Z1NGNuK3llL0RlcmplZWhLbjRjd3VwSk1QUDI5Q1JBMllSNzZzZ24ra2d6aFVrd1Zhdi96OVBuWi81eDI3SjNXMmZPbnAyenY3TlEyRDg2ZU4vNm4zWGdCSVF4QXpFZEN4dXFGYmhPT0R2WU8zNXo4M0lEbnlqNnFKZ29sek0vd0hMb2xMZW1QNGFrdVBvQ2hOUnRhamNUV2hOQ0dicWZUV1ZIKzBRRGovdzAwMFU5OUdJQWZldXpMMDZIMXQzZHZUajdzRFMwMWNQTW9ZdkZUUTRqdWViY0ozVWFqOFFKOHcwOUZzVy9iRFFqaDJVRFQvci9ROXR2d1A5RHQ5TmFoWDBGR1N1T2lYcGlkTTdYWWkxRWVuRXN0cjhsNEtJZnFwNzAzKzRkd3JTWCswVk05THJ0SGIzNDk3WjQxTkRrdTVKNzJ6aG9OV05UTGdsRGxHekhIMDFlWUJQNEZ5OHRlSDcya3NjOENUNEFmU2c0WFR1d3JQMEs4U0YxZjBZUVpMbWk5MTdxZ21oYm93K01icmJhcXRXQ2pBODZyL0NWOGUxQy9iaVdtckRYM3ZjVk43bnV5NERQS3BmQWJiZ2o2UEV6dFFaRzlhZjIxbXY1UXo3K2MydzlyNVhlMFloWUZqc3VFYWttdFUxdkp1YlQwQVk4OVAzUUMwY0o5NFh1MGlXL05JK1VNSEV0bG9pZFhMZVd4KytIa0YzemFpcHhZK3RMMFQ2ODhXKzQ4amxrb2o5aUZqejF2NTRnM3RsNDl2a2Z6dWo1TlFMNDY4d01mb1NQbXZja3F6VE5xckRyci84RmljZnJzck55YzByWXdZUkwwZ3Rra3NiVVRsV1RiL2lUa01iTkRMdTB4bjRjZTJNcWNLZU1YT1hLYTBqbTBDaFZmeDdndzA1eXJPditsU01uUnFNeklZcEFPbUlrUnRKTFFRTXRFQkJad3pVS3ZvSkp6bFJSRXVsam8vNVg3cmMxeVRzSHl1U3h4NWtLdE5YQitGWC9ZZjMwOHFOL1U4WElqc0dPWUt6ZFZTN2RPOWxNbU5wSEM5RlFrb0xCQktpaGd4QVAwc0hxUURaUFJET1dXbDVUQXh5bVRVeGFqR2pDUjY3b28yQ0cxQUpKK0VNQ2xFMHJtbVNDRDh0bGRQbU1DdDZIMTBtck1MbG1jRVN1blRnaStoS2tqaW0xRzNCTk5HREUwdFNCY1IwMEM4UGhsQ0s1aitzLzA0cjdvNUU4ZDhabkgwZFFKeGJJZVFTbkU3RVd3N1lDN1RxRDhMTVBEV2VwdDJiWnlnR0hHNGdrRE80TDY5YUt1NUxHZWltTjV5a1AxbEw5V1BrK28zTTZ5bnRkRFdobzBQUjdMRXBMTUhjV1VFaDFHL24zSlpwV3lEcmVxd2R5UC9ESms4UkViczVpRkxzNGJWTEZwRDNCQ2xMcWhmR3kxZWxFMnliNkFLR1pqLzh2QU9CcjIwSUw2NFd0bGdidkZOYXEycUxWYXQybGVhZWhDeHRsSkREd1dDRmc0a2RPblNUbGw2WlhsVWpQbVpzVWE5d3ZVT3plblhYdm5ESDJMWnhnMjRMRUVPMVRyT2NjUDFLY0tqK0UwQ1Jpb2ZnMHRPQ3VTZlpyL3paNHc1UWsrcmRXdWNlejZkbWNCejlNQmJUVGc3SVdhTUdHWnlLOFVRUk9HTFFaRWs5YndpYUpHRWFkNEJEYmtDV3MwRmd0Rk00ZmxaVWVxZ01va2xNMUY4ZnN5cjI1dURJZFNxaXdZUUFmT2J0VXRlNkh4TDB5SURXOUk0NEgzZWU1N1RXaTFseGlqNHpEYUdPZ24rdDYxRVd1aG0rNnJSUm1meDZwNWZ3eHk2Z3VJNXlHTTJBUlZUVUZaYVA5N1dVOTRKcDFtb0lkWUw4K2ZQeEVvZ0wxT295UTdsMU0vWU9pNlZFbk0zUGVRRmVxejZWbVZjQmwrSnBwZEZha0tDZWs2TTRyVXVBYlN2S3FwVG9hanVKYko2MnVjb0puV2xpeWUrYUdqbW4wQlRtWWhNSlFpeWt6N09HV29zMzBCRXg2eUpyTDNZWXVmVm5tdGxzU09PcTN1WFRFalBWSC95TEcyeE1wcnc2TXVjbDJKZ21aSHpqSzhnRVgxN0R6UExiOHI1aVRHaWh6SkJwaWNwQ3JWT3VkMzJBM3dEc0s5TDc2UUlnbVM0VngvUUlWbGFwUkUzVDROa1JuSnBGTitRSldrVlhjMUYwZ3F4b2Z3clN5UVV2QjJrcEJOemluV0wxVjV4a045Wjk1aVVSbDFnZHdJb2tpN2pvVGN2RzZrSzFQVWxxMUsxWlVwMDFWK1pWNk4ybGpVSHF2WnVxclNNb2V4Q2VOdURLMzBhRXJiRUR5MEJKTkN0OWMyenRIUWFxeHdhZTFMeDVmTFkxM1Npb0pKR2JBVjNvdjJvZjg5T3BZSG8rVGNvRWRnZk0yY0M5QktWMTdsWjBXWHVQeXJ5RlJQMllVNEJSdGo3WHFLVmtldmpTZ3JaYXpVRy9UVUN5VVZqRCtzWVUxYWFIS1NWRkd5dnQ2czFlcTU0cmRidjNTYWFRSzZtZ0RjVWVrbXBzK29wTHlHeCtlUFZBK1hwdjZLU1ZsVTJTZVp3dzErQ0M5eDBOODVFZHcrNkVvemU4NU1EUWdxWUQ0R0I5UnFLRTdXRHkzUTYwa29objV2bndrbXdyaGtSL3BhWUpWL25sc2hZS3VoV3Vlek9KNUhhdVdoVGZ4eU04b0dxMWY5V054N0hiTDdZVC9aRmhDTUNRaDU0a0g0SVRnNnhxQVZBeCtEUDV2TnBUTUtXS0pmWURkVU9wckhpbFVoODdGYUp4U1h5alRsZHd5d1N2SFpiUHl0anBDZVBoRm41UURwS2cxemZvZkc4dUlyTzU2SEE5TTlvOEtNd2FqVVlQZlpBc28yZ1BSQ1VJRGsrZk5rbUdKN2szTHF4dVBJVmFrRGVHbEVKOWtBK2dwTi9QQitsVlVGVGlYVi9tMCtKZTdMZmM1TnVPVlJ3MG04cmtOYWVxd3dEclhjNUIwMkVtK0V6WElOc3MwWTgwT1NhNTdmaHpBL1pZR1o5Tm5TcmtUWjhwcFg3MnQ3elk3SG9wbm1LS3hzQ1pjVldGZFZEQVdOL3NMRUMwc0d1NkNDWlBiRzNkYTdlaUdVRHNTOVRIZkpiaTFGWCs2eHRGblNNcE9ZWDhMNURaTDM4bUIzL3gyOFBuci9Eazdldytucmc5MDNaeTFVeTNpRjh6bGprWUM1Z0hITVp4RHdTeFlyTGVpQThQOHdTeG5CWjR5SFREbWZFRHUrWUI0SVAzU0xRVS9WWklWdVVYMnFtMFFoTlp3NlNTaU5XcldUcUZVN3lXT3hTdDFQOUZFeUx5c1BmTGIxSmtCK090WnExeHY5NStydGphRzFxSElYb2pRZkxwZmRwSGlDR3phMW1xSzVJbTJwVmx1clRvd3lJM1RYMit2NDl0blNSbGIrYStKU2Y5YkJvV1EvMW1TZ1lCcEpoWEYvQkhZU1RscGxteCtEbUxJZzBDa2g1dkRENFBobHI5UGRoTWZnd0J0ZWtXTlZqdUJVSHJsRk1aNXdPM2w5Y0YySTZ5d1cxK1d3emdLdXI1Y2RhbjhNdDBWN0ZpZlpPdS82bWdXQ1ljMG11b3Q1UytvQkN6MnMvODRnYVRVUkdPWkxZOU5PNUxpK3ZESU5tZmVTeGp0Slk4Mmt3N1hhZVJOcXRRdm9EM0pkMFNkTDFIdTEydmxpTVZEL1hpd1dUZk42SVFLckg5VlhCRG15STg2ci9aekg4Qk83NHBoU3dOVGFGcmN5azhCZUV4eVRVb1Q5NU9nNWFQcVVMK0dFK2tuT1Nhb1g0NU1BeTlHeXJwMUd6T3dMVkI2RFpHL092Z0RjNDhZSFdVUkgvNUpFV2dhbHNFdHBmNmpNaTlmN0IzdVlCb1diWFlZbEZsd0RIcU9CQVlnbzhPWFRXcTNUTkYxckFpNEZHeThnWkY5a2NhOFN1WjdmdWxzZHR5dS9WaEVJUkkvNjVnWkNlUFMvMFA3bjAwSWtyMUdydFZWYmxUVFVhaHU2UTAxamVsS0g2R2tJejZHVDdJTWhPM1VUNlZNMk1JOXpFVHlva08xMFU3Q2I3dk81QTgyMkYrQS9mOTdBamNSSFNiODJETjhNRjAvOU04UEh4b28rNkQyNldtMnR0R3VuUktKUjdGUlNkTDJ5YUJKS1JkN1dhajMxWjAxditlWHN0U1pyYUNXS1QvTUNkeHVyQWx4SjFGckxQK29MdEh4VllhcDB4YVRUSVhHcDlCTXVQbGRvMTJUVFd4dXR2bW1rVnRQL2FnV3FMTFBrdWoranVUUkJLTk5HRTcxVmJLT0ZjK0NZTWJpY1h1bUptdXprSjhGQ2lDN2NwUGFLYUJRTC9MSHhCSkFnTEdkbWx1cHlidmU4N05pdTZwNVpQaVU5MHZYQThnNjhhbFZPbHdsYURnL2R6aklYL1VUZENkTVUvcU1abU05alVIMzVHMk9SRHVMNWZ6QmNOV283aDA2TUx3VWNhK1g5TW5DRTBOZFFDbUJmSWlmRTllUXlCNkU2UmF5c2JEM2xIR2tCWHBLN0ZZYTl3cDlmaXBPbDRkVGNVcng2WFpUNnJBUHRYbFU2d0dWLzRWRjVaYmpDSVI3N1g1aUh6bkMxVktUanR5OUZlcEZwTTM5RnFScUppclJ3OFB6eG1NWEc4MHozNXpFYzY0UmVNdmdqbG16NzRaU29qTUhsdzdOS0N3ZitaQ3IxdVdpc0dKZk1yVUlVTjhGc2NaMHdXWFZYMEZnaEZOVkRVQkhVWEdidnZWUHBhN1ZzR2JLY1BIL1hzbVdSREZWSzZ3dWtyMGdoYXZ4Y1BBcVpmd09YTHRpWHBjQVVqOHc2VHd5cWNrRDlHSHpsY09kcmFxeFVxT2lsRm1pdjFhNVZKVThHenhZdE5YVlh4M3R6MG9iU25lVW41K3BRK2pSbU0zN0JQRXh5WmtvT3ZDWUlqa29BTnlCMUtyTGVzVlM2VmZsVkdMM0I0d1N0b2pwSkdxblVFS3VTVmNzQ1VlU2lWYXRsWDV0Zkl4ZHQrNTZTa2VjdUxoeFJRSmJJNWJHZUpXb29FNmNWaW9zMWcwMVVOYklQNlozTG8reElDQnFpcXU1MTJpWmQ0bTVPMUdvb3kva1hLbnE0dkF2ekVLSzFRTjFOUzZleTlSVTdRS2h3eDM3b0ZVWk0yV01sc2xCL2h0T2hibVpsZ0pId2lkNG4wM2REckp3bzZUVFpOUlkxblNqS3dmYzhOUitVamsyV0JqZ3AxT0xPZ1pCZG1sdUk5ZW1LMFJYRURHZUtIMDcwelBoRnNFcGRhdHVtcEszcVc1b3U2SkJVbTUzcmpQV1Btd3VkeHBoRXE5bkVjYS9VU2xnSUpuSVJiQjM4YXVnNHphUEI2dEozeEhnYVg4SEd1a2d1UXdac3FtbnVXNFlaOTFnejRaLzZvbFNRd1FFekhYOEI3SXN2TVBQRitLekcwbzI1Y2tsV1d6bFVTTDRFUjZpL2w0NW93YjQrUG1McWNmUUdIa3lkQzRiUGNTeVZkbWpDdkhyTXFnZHB4VTd1SGVaZnlkYUlZWTRMN2pVWkgvYWo0MHVZaDlJUENqdXVSdnhXN0xyZVFWZVdBSFFQeWs2bUREQTFCT1BvbVBHWGJBN25hekpHUVRybkRKeDh2QTJWb3lLVGhSNllBenRPaEVzc3FSM0hGUVAyMGtUelpTWXRjaHJ6K1dRS2wxTkhNaDM1bDhaRk1YU3M2amxPa3pRbEtsbEFUeVIwcXBNOFRNNVVOamVNRjNVdmFVL2JZUjZldDFIMjBSY3dEejBXdzZWenBZZXZ5Q1hOdmpHUGxSNjVuUHJ1VktzVnlmVnhCbjJ3UjBuRWE3MWR3bU5WSWRjeEN0TUlMbUVyV0xDOGNuaWc3d0U2Sm5HWGhkVCtSNk15THZVb1NXTFZlY2phVXpIRDRzZVBudzBXcTN6a2lwaGU5cUpxTjhsdHhqb3IxbDJaQ09ST2F1RStPWjdXT2x2ZHJGbXlmZHc5T3R3L2ZGT1JRdEd2ZHFJbW5JbGt6WlgyVHkrOEZKVXZVS3BOVjg2TnArVEhzTG9IVld1L3d1b3ZiYnRmYU5JMnFjaTZYVXo0MEtPZ1pWQ3IybFNISnVmVXFxZGtUby9tbW1nYU54RmxXeTIwYlZ2MXlBNmNlTUppTzJsQnB0dHphQmZ2OUF5WFBjQXFGMlJwcTJjNVpMdnJ6WHlCS1pNbUUxRWZGTlFaUjJxQnE2YUNFMlptUlhrUHJYOHZMV1JwcSt1T1BKRmJQUFVUTkZCeklSVjdVVWVvZ1FvWXhqNUd6SkJsOUg1NVRmOU9hZU9xM0cyWU1kU2Nqb1I0anJ1aVZZckQ3SlAxOHZ0a2hibWZkTnRiZmxNUHRvZWVvZmtNeGtHN2JlMjNLSitIUkFjQm9USkQ1VXhsVzE5S2xsTlhXL0xTbm5CZHFPR09uTmdYeXNiazg4c0xQazcraElVNXpkUEYweng2dURqVWt4Mngxb2hKcDNVK0g3RTRaSkxoVlhER0x0bFlHZTdRblA1emFKMDlHMXBKeXVGU1JyMFJudW9UZ1orVDA0QnJzQTRic0FsYnNGMmxqcGZESFVzWkNyM0V2MHVkdXlYTm5SdTlScGF0VU9HN1ZFcm85VGUzcW90VmV2aXVOTFpMUnlUeXBtUWsyWEZUV2hObXpBa3hlTm02NVloT2hlUlhyRURUSkpTNTd6MVlFWm4wRkJNbk1NY1AvMW1ydFUrdkYyZnQrbDA1S3c4NTlwZG1pVlFjL1F1VEkzL3BJVGtkQUM3dklxZTVKUDJoaGZkcDRUWnloWmVXVlgyUkkwbFRWTW9qeXlVQkpWbGt5NmxsdDZXSzNaSG5WTnFjenAzSE0vSEZzdUp1ckM1YW1ZWm1XbHVkaUtiODJpdXdiYTJEYk9IanNtN01ZNWZaTGcvSGdlOUtvWjZvMm0zZCtUaWZnbE5oU3Nad1c3UDZlT3lJZTFmQUwxZ2MrNTRKMnYwK1ovRVZobTNlWThhakpsQklKZk5URnJOK0dybnhaVk83bWhnMjFENkp0alFURHBMejF0ZEw0aXRjeWJ5UFRLcENjMmhGTVkrY0NTcHdjNzJGS3FkSnJEaG9DdnFtVEplSG5wL0xkeWdKMW5MNlJaTDVVTTVZU0dYVWpLaGVhbFZ5OWp6SitiUHQyTG1Fb2RWMklsKzBEZVJWT3ozWHFrU3hjTkt1bmIrak9RdEtqQ0hYbUQ1N1AxOTJ5eDAvbU1mRzBTNGZNY3psU21GNjh5b0RvTHY3Nko1Wm9MZWxkWmtKNDJXSDR0V2F1TGlZRnkreXdPQTVpMlFTRmFuMFkvRnc2Q0dQWjA2UTdpY1l4YjN5Y0dnQ01sWjVRalFQT2JiaXBLakkvYVE0a2YxaXZxMTBkNGZXVVlFQi8xN243eC9yZEIyaFBIWWpETW9uZVBiU2FJOW5EWGp4QXA0MTlONksrc3lFNDk0Vkw3dkxnTHFwWTRtbmhYV2Y5UXJCRjFuRXBKOFJkV3NDaHZaSjlWTE5aRi9vekpsU1lQd3laSEcycHNUaW44M21WUnQvWEZwTHBqSnVmb2FCRHN1VXZJMUhxYmV0ckY4cnVZN1QzSmxocDNOM3FWVWQ0cjNsM0lieFAxaytZNm02RXRDbWQzWGpnK1VUdXJlZno2aHU1NjVVQm1VZmpuaWc5Mm9DZithYmhIVGxRa3NPRHE1MzlLTE1ySVRRaXVrN1lJUjBjTnUzb0Y5QlJFN01SSm9IZ2NzSVhENlZFeDNPVjFuRWd2M0xqMmVWL1Z2SjMrVE05dXFyTHFhT1d2Q3hFR2JjODhjKzgyNTJrU0J6eTRxYTFlbUZGbWFTcE1lc1gxWnRwbVlycnNKYTYvWmNiakdvMTRFNWNYQ2xQaVFybzNvZG5KRmdvVlNmVUNvRzlVS21SaDlXN1FmcjNmaFRxTlVlSis3MjhqSkJyWjcweVgranZYaDIxN0dhMWtsY3pnaG1YVFJOM01rWGNJbTNtamp3bG8rU2wwTk1oU21Qc0ZGVlhhV2tsQ2E1MFRMUlNIN29xUi9xYWpWVWNTSzlnWjZJdmpKSGF6WDhyZ2ZlcUxacUZaYzAyNjdWOVAwcnkzblVUTFpWeFJYQktNSGtvRlpiMHlOakxJUUFmZU9ESGdlOHNRSDNQNHVKckd1UVQ3dGZyOUx5czNQUGozVjZYTjcrTHhlc3VGcGhQVXNFcUhSeTcxRkpVYmV2QVNid1ZWVTY5c01KaS9IOWUxSzNXVjFSYmp2Z1h0VnNyYUxuUzFVWW9iS0s3ZW9xa3JYTWNoMHZYcFNmSlZTdmtwR0tWdGVxVzYzVmVxMVZjYnY3ajdHcXBVcWZWMU92OWVBSzByV2lVVzNocHhXQ3ZTb1RkTzBPb1U1VThkcFg5RGQ5TjdIdTk2cGhvN0tHK3pKcnRlNHdLcXNCWXVxUEpXd3JUWk9JUmZKdzNlZ2wvVzJqU2hscGI2c1l0bm9mS25NYkJDQ20vQksxYVhKc1FkOFY1WVJYZXZkT2N2QzR6aWZXOTBZeFQ5dmptWFBPQlByTG9EU3Z2dWdJSElSZ0tSOWdUT2J4b0c0eU5uUFpJK201NUlyMGpQUzNKTzhrZlZDVkFsUE1xRnlaQ3J1OUNZOU43b2dUTXgyM1Q4akh4K1ViV0hEak5KSEtXdTBhUHp4Ky9Bd1c5em00Vkx3am9PSXd0Rm90Rk01QTYwUFJ1SFdWTUE2M3E0ZXFhdHgvMWlmL3JhSVIxOWRGclU3b2I3Y24rZE5FWWg1ZnNLdkNRQ242MHdzODdBdkVLeGdrQVVmN0FybVRabjNXbFlBT0JsaW82TnNxbXpvWWFDbTVoaWxlaU5LRkJld2R2a292QUZGUEYzWFFSRlJjNnJHTHprN0VQTFZ5d2N4MHRZcVp4TW96aUZqc2MwOUpaalJYRW1kMkl3dXJocVZiNXZROWNsaXBIMDdRb3RmaFpPL29IZXdmbnBTdkdjSWlTMGZnK2xDOGY2YklPNzNWaDV0VlNtc3VlenYrV0hNNGQwYnE3cERSaWlOWWVQcXUvRFR4U3l1MkYzWERlUWJscnRxcFdwZTgvdkw3R0ZhYjQzVGdxcWlycHFQbzk1ZFhnSXAvMm8xRkRxSmRXR2FoN2tibDVaMkZGTWlibThSeFZVLzFSMGgvZmdBZCt0VmxRazd6UTdkaVdZZ0Jqbmw0SHZMTHNIRFllWVgvanFvR0Z5bkpEcENEOXlycVBOS1E2d3pkWE5aYmNzRWlybTR1L1NCUTY5WHlTV2lBTjM2U0xhQW1wTm1IaUxpUXR0NFRZM0VmYkx2d3dIYmlpY0IwRDJ4aGdOZFkzY3EzOUF5aG5ocUYvaHBHSmI4VkhJSkRreVNTQzVDWFF0MHJSNlN3aUs5SWNWMG1zWGpQcExZTVNLaStYcktvZys0cENYa2lLczhpRmdhNW42ek5idWRtVlM0ejd0WHFyZGt5RFpnL2krSnpTeDV3bFFkWVRhSkp3aTF1ekM0VGJPTFF5MnUvZ2k0MGc3cHFDaVhhRmdNbGVsbFZjUytBOGo3MEZhTjREd2thaHR0MlN3cjNscFd2TmRHbmVHNlZaYlBEcE1jODdVT3lBMlc0bG9pdTlwQ0t0K0F1Z1lpdzhLSndqYTZHVFVGaExLWVB6MWtmQ3JBeCtmTDU1SURsMTBwNEpQa1hmMzcvYnEveWpiWlVEc0x5QytubGRlV1hYc2Q4MXErNHBpbUJVRnI2UVFQeEY1eWIxYzNwWmZmM2FGUGY4SmdXOW1jSWREKzBQTzZlczdqbDg3WVRSSDdJMmlZTHY5OXRyVzIwZW5uZWFGS1hocllLWGg5MEhFdVV5SE9qdVdwejZSckFHWnZ4R0pGN05ycTlkMzd4NTBxby9xeXVUbWUydXJwdWI3dFluV0R1UFBibDFVc2VTdlpGRnVyRWpQa1BzWC9oQjJ6QzlvVHJCT2hKOW1ISkZYS2R5Qm41Z1M5OVZxYkxpM2xVZW1URDdzRkJzVXVPOXo0TXJvNDRsOWw5MWYzU2hrTjY1UWNQMytuYk9EOFloS1BYanI0aStJUWY4SWw0SCtJOXNkbUx5YTNZODFBV1VYUVFrVWNMeDdMb0p3T3NIb2ZKckZXckJnUGhjK0NINTZMRUM1TVBtZEIxeUM1WVNzZHFWc2Z6Y0ZjWW9MSE5qWTIxOWRKUGh6eFVuQ256QTMvN1JTaDdYWHBMTU5mbHMraER6TWQrd0FyY2wxY1I2eXRWS2YwWmU4WEd6anlRR1lWNWJLTEQxVWhPZWJibVlZcllMSkpYci95NEQ5ZUw4and4YkpReU1JQlB1MlBKWXAwYXhydytyRzEyYmtNeGV4aHMyVnByYTNPenQ5RlozN2tmV3ZGbWE2TzN2dE5aWCtzVUlPTDFMYUFGekxMMWZ3ZXpyR25wSzVvL0IzeFNlTDlVMEx5cFk3NTNRWjFsMEc0UHhEenIvaERNc3hRbThLOERlcmIyelVEUGNyMG45RE5DUHlPc0NZS3ZJZlF6UWo4ajRCcENQeVB6UWVhRHpBZWhueEg2R2FHZkVmb1pvWjhSK2htaG54SDZHYUdmRWZvWm9aOFIraG1obnhINkdhR2ZFZm9ab1o4UitobWhueEg2R2FHZkVmb1pvWjhSK2htaG54SDZHYUdmRWZvWm9aOFIraG1obnhINkdhR2ZFZm9ab1o4UitobWhueEg2R2FHZkVmb1pvWjhSK2htaG54SDZHYUdmRWZvWm9aOFIraG1obnhINkdhR2ZFZm9ab1o4UitobWhueEg2R2FHZkVmb1pvWjhSK2htaG54SDZHYUdmRWZvWm9aOFIraG1obnhINkdhR2ZFZm9ab1o4UitobWhueEg2R2FHZkVmb1pvWjhSK2htaG54SDZHYUdmRWZvWm9aOFIraG1obnhINkdhR2ZFZm9ab1ovOWNQU3pJb0RNUStEUDlFWUlvWjhSK2htaG54SDYyVjhSL1N5RjlpckJueVVBWlFWb3NyWC9MRFFaazY2WGNxdm5yZmZXdTZ6elVFeXkzZy9CSkNzQWF2NGxJTWw2WHdkSlZqa215YzlvQlBwNUxCVENLUHR1R0dXRU9FT0lNOFJiUXB3aHhCa1NlMEtjSWNRWlFwd2h4QmxDbkNIRUdVS2NJY1FaUXB3aHhCbENuQ0hFR1VLY0ljUVpRcHdoeEJsQ25DSEVHVUtjSWNRWlFwd2h4QmxDbkNIRUdVS2NJY1FaUXB3aHhCbENuQ0hFR1VLY0ljUVpRcHdoeEJsQ25DSEVHVUtjSWNRWlFwd2h4QmxDbkNIRUdVS2NJY1FaUXB3aHhCbENuQ0hFR1VLY0ljUVpRcHdoeEJsQ25DSEVHVUtjSWNRWlFwd2h4QmxDbkNIRUdVS2NJY1FaUXB3aHhCbENuQ0hFR1VLY0ljUVpRcHdoeEJsQ25DSEVHVUtjSWNRWlFwd2h4QmxDbkNIRUdVS2NJY1FaUXB3aHhCbENuQ0hFR1VLY0ljU1ovMGJFbVFJOHdFTUFad3EzeXhQaURDSE9FT0lNSWM0OERIRm1KV0xIRDhPY01kcnZYcEF6dlQ4aDVFd0dtdk5BN0ptMUg0STlVNFF6KzB1QXozUy9JZmhNb2YrRVFrTW9OQVFaUVNnMGhFSkRLRFNFUWtNb05JUkNReWcwaEVKREtEU0VRa01vTklSQ1F5ZzBoRUpES0RTRVFrTW9OSVJDUXlnMGhFSkRLRFNFUWtNb05JUkNReWcwaEVKREtEU0VRa01vTklSQ1F5ZzBoRUpES0RTRVFrTW9OSVJDUXlnMGhFSkRLRFNFUWtNb05JUkNReWcwaEVKREtEU0VRa01vTklSQ1F5ZzBoRUpES0RTRVFrTW9OSVJDUXlnMGhFSkRLRFNFUWtNb05JUkNReWcwaEVKREtEU0VRa01vTklSQ1F5ZzBoRUpES0RTRVFrTW9OSVJDUXlnMGhFSkRLRFNFUWtNb05JUkNReWcwaEVKREtEU0VRa01vTklSQ1F5ZzBoRUpES0RTRVFrTW9OSVJDUXlnMDN4MkZwZ2dVOEJBWUdyMFJRaWcwaEVKREtEU0VRdlBYUktGSlFWenVBMFBUL1RQQzBLQm44VUFNbXAwZkFrRlR3RGY3U3lEUWJIeExCQm9jR0lLZklmZ1p3b29nK0JtQ255SDRHWUtmSWZnWmdwOGgrQm1DbnlINEdZS2ZJZmdaZ3A4aCtCbUNueUg0R1lLZklmZ1pncDhoK0JtQ255SDRHWUtmSWZnWmdwOGgrQm1DbnlINEdZS2ZJZmdaZ3A4aCtCbUNueUg0R1lLZklmZ1pncDhoK0JtQ255SDRHWUtmSWZnWmdwOGgrQm1DbnlINEdZS2ZJZmdaZ3A4aCtCbUNueUg0R1lLZklmZ1pncDhoK0JtQ255SDRHWUtmSWZnWmdwOGgrQm1DbnlINEdZS2ZJZmdaZ3A4aCtCbUNueUg0R1lLZklmZ1pncDhoK0JtQ255SDRHWUtmSWZnWmdwOGgrQm1DbnlINEdZS2ZJZmdaZ3A4aCtCbUNueUg0R1lLZklmZ1pncDhoK0prZkFqK1QzcEwvTU95Wnd0M3lCRDVENERNRVBrUGdNMzgxOEJtVHQxakdua0ZHTSsrekk2MisxZXYwdHV4TzErNzBUcnBiL2Q1NmY2UFgydXBzYlhiV3RyYzJQMWxOdktFVjF3U3J5cSsxdHRZMzF6dmQ5YzF0VlQ1QnRqbE9FV2Z5RURjYi93bUltN05tc2wxdDlYdk43SkphcTIrbFVCNVcwOExvOWVjWmsxUHVXWDFMQ01kYS9QOEFBQUQvLzRONnc0dkVOd0lB
type: helm.sh/release.v1
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: helm-milvus-journal-db
  namespace: te5d0cc20
  uid: 5ae645ee-85a0-45ef-bdd3-fbfeb87f8e30
  creationTimestamp: '2027-01-02T17:24:55Z'
  labels:
    helm-milvus/journal: 'true'
  managedFields:
  - {manager: helm-milvus, operation: Apply, apiVersion: v1, time: '2027-01-02T17:24:55Z', fieldsType: FieldsV1, fieldsV1: {'f:data': {'f:managedFields': {}, 'f:statefulSet': {}, 'f:uid': {}, 'f:version': {}}, 'f:metadata': {'f:labels': {'f:helm-milvus/journal': {}}}}}
data:
  managedFields: '[{"apiVersion":"apps/v1","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{}}},"f:spec":{"f:podManagementPolicy":{},"f:replicas":{},"f:selector":{},"f:serviceName":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:name":{},"f:securityContext":{"f:allowPrivilegeEscalation":{},"f:capabilities":{"f:drop":{}}},"f:volumeMounts":{"k:{\"mountPath\":\"/data/data\"}":{".":{},"f:mountPath":{},"f:name":{}}}}},"f:securityContext":{"f:runAsNonRoot":{},"f:seccompProfile":{"f:type":{}}}}},"f:volumeClaimTemplates":{}}},"manager":"helm","operation":"Apply","time":"2027-01-02T17:24:51Z"},{"apiVersion":"apps/v1","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:availableReplicas":{},"f:collisionCount":{},"f:currentReplicas":{},"f:currentRevision":{},"f:observedGeneration":{},"f:readyReplicas":{},"f:replicas":{},"f:updateRevision":{},"f:updatedReplicas":{}}},"manager":"kube-controller-manager","operation":"Update","subresource":"status","time":"2027-01-02T17:24:52Z"}]'
  statefulSet: '{"apiVersion":"apps/v1","kind":"StatefulSet","metadata":{"annotations":{"helm-milvus/replaces":"bd18c61c-1d4d-441f-a4b6-cd0d45a17866","meta.helm.sh/release-name":"r","meta.helm.sh/release-namespace":"te5d0cc20"},"labels":{"app.kubernetes.io/managed-by":"Helm"},"name":"db","namespace":"te5d0cc20"},"spec":{"persistentVolumeClaimRetentionPolicy":{"whenDeleted":"Retain","whenScaled":"Retain"},"podManagementPolicy":"Parallel","replicas":3,"revisionHistoryLimit":10,"selector":{"matchLabels":{"app":"db"}},"serviceName":"db","template":{"metadata":{"labels":{"app":"db"}},"spec":{"containers":[{"image":"app:1","imagePullPolicy":"IfNotPresent","name":"main","resources":{},"securityContext":{"allowPrivilegeEscalation":false,"capabilities":{"drop":["ALL"]}},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","volumeMounts":[{"mountPath":"/data/data","name":"data"}]}],"dnsPolicy":"ClusterFirst","restartPolicy":"Always","schedulerName":"default-scheduler","securityContext":{"runAsNonRoot":true,"seccompProfile":{"type":"RuntimeDefault"}},"terminationGracePeriodSeconds":30}},"updateStrategy":{"rollingUpdate":{"partition":0},"type":"RollingUpdate"},"volumeClaimTemplates":[{"apiVersion":"v1","kind":"PersistentVolumeClaim","metadata":{"name":"data"},"spec":{"accessModes":["ReadWriteOnce"],"resources":{"requests":{"storage":"2Gi"}},"volumeMode":"Filesystem"},"status":{"phase":"Pending"}}]}}'
  uid: bd18c61c-1d4d-441f-a4b6-cd0d45a17866
  version: '1'
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: data-db-0
  namespace: te5d0cc20
  uid: f57934d4-c0f6-428b-9b42-c023737f0ed3
  creationTimestamp: '2027-01-02T17:24:51Z'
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
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:52Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/bind-completed': {}, 'f:pv.kubernetes.io/bound-by-controller': {}, 'f:volume.beta.kubernetes.io/storage-provisioner': {}, 'f:volume.kubernetes.io/storage-provisioner': {}}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {'f:accessModes': {}, 'f:resources': {'f:requests': {}}, 'f:volumeMode': {}, 'f:volumeName': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:52Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:accessModes': {}, 'f:capacity': {}, 'f:phase': {}}}, subresource: status}
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:54Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:capacity': {'f:storage': {}}}}, subresource: status}
  - {manager: kubectl-patch, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:54Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:resources': {'f:requests': {'f:storage': {}}}}}}
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 2Gi
  volumeName: pvc-f57934d4-c0f6-428b-9b42-c023737f0ed3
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
  namespace: te5d0cc20
  uid: 5ba23daa-0f7d-4469-b93b-1f0f60c4a661
  creationTimestamp: '2027-01-02T17:24:52Z'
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
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:52Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/bind-completed': {}, 'f:pv.kubernetes.io/bound-by-controller': {}, 'f:volume.beta.kubernetes.io/storage-provisioner': {}, 'f:volume.kubernetes.io/storage-provisioner': {}}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {'f:accessModes': {}, 'f:resources': {'f:requests': {}}, 'f:volumeMode': {}, 'f:volumeName': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:52Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:accessModes': {}, 'f:capacity': {}, 'f:phase': {}}}, subresource: status}
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:54Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:capacity': {'f:storage': {}}}}, subresource: status}
  - {manager: kubectl-patch, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:54Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:resources': {'f:requests': {'f:storage': {}}}}}}
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 2Gi
  volumeName: pvc-5ba23daa-0f7d-4469-b93b-1f0f60c4a661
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
  namespace: te5d0cc20
  uid: 77d0699d-2439-4ea1-b915-3a313d27e697
  creationTimestamp: '2027-01-02T17:24:52Z'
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
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:52Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/bind-completed': {}, 'f:pv.kubernetes.io/bound-by-controller': {}, 'f:volume.beta.kubernetes.io/storage-provisioner': {}, 'f:volume.kubernetes.io/storage-provisioner': {}}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {'f:accessModes': {}, 'f:resources': {'f:requests': {}}, 'f:volumeMode': {}, 'f:volumeName': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:52Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:accessModes': {}, 'f:capacity': {}, 'f:phase': {}}}, subresource: status}
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:54Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:capacity': {'f:storage': {}}}}, subresource: status}
  - {manager: kubectl-patch, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:54Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:resources': {'f:requests': {'f:storage': {}}}}}}
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 2Gi
  volumeName: pvc-77d0699d-2439-4ea1-b915-3a313d27e697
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
  namespace: te5d0cc20
  uid: c96b241c-280e-44a9-bf52-5e8f5e0a0156
  creationTimestamp: '2027-01-02T17:24:51Z'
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
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:52Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/bind-completed': {}, 'f:pv.kubernetes.io/bound-by-controller': {}, 'f:volume.beta.kubernetes.io/storage-provisioner': {}, 'f:volume.kubernetes.io/storage-provisioner': {}}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {'f:accessModes': {}, 'f:resources': {'f:requests': {}}, 'f:volumeMode': {}, 'f:volumeName': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:52Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:accessModes': {}, 'f:capacity': {}, 'f:phase': {}}}, subresource: status}
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:55Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:capacity': {'f:storage': {}}}}, subresource: status}
  - {manager: kubectl-patch, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:55Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:resources': {'f:requests': {'f:storage': {}}}}}}
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 2Gi
  volumeName: pvc-c96b241c-280e-44a9-bf52-5e8f5e0a0156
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
  namespace: te5d0cc20
  uid: 85a323ec-897d-4474-bd7d-1e5c284a6664
  creationTimestamp: '2027-01-02T17:24:52Z'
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
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:52Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/bind-completed': {}, 'f:pv.kubernetes.io/bound-by-controller': {}, 'f:volume.beta.kubernetes.io/storage-provisioner': {}, 'f:volume.kubernetes.io/storage-provisioner': {}}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {'f:accessModes': {}, 'f:resources': {'f:requests': {}}, 'f:volumeMode': {}, 'f:volumeName': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:52Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:accessModes': {}, 'f:capacity': {}, 'f:phase': {}}}, subresource: status}
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:55Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:capacity': {'f:storage': {}}}}, subresource: status}
  - {manager: kubectl-patch, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:55Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:resources': {'f:requests': {'f:storage': {}}}}}}
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 2Gi
  volumeName: pvc-85a323ec-897d-4474-bd7d-1e5c284a6664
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
  namespace: te5d0cc20
  uid: 830346f5-c387-4bce-bbec-8c34239987a5
  creationTimestamp: '2027-01-02T17:24:52Z'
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
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:52Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/bind-completed': {}, 'f:pv.kubernetes.io/bound-by-controller': {}, 'f:volume.beta.kubernetes.io/storage-provisioner': {}, 'f:volume.kubernetes.io/storage-provisioner': {}}, 'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {'f:accessModes': {}, 'f:resources': {'f:requests': {}}, 'f:volumeMode': {}, 'f:volumeName': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:52Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:accessModes': {}, 'f:capacity': {}, 'f:phase': {}}}, subresource: status}
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:55Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:capacity': {'f:storage': {}}}}, subresource: status}
  - {manager: kubectl-patch, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:55Z', fieldsType: FieldsV1, fieldsV1: {'f:spec': {'f:resources': {'f:requests': {'f:storage': {}}}}}}
spec:
  accessModes:
  - ReadWriteOnce
  resources:
    requests:
      storage: 2Gi
  volumeName: pvc-830346f5-c387-4bce-bbec-8c34239987a5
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
  namespace: te5d0cc20
  uid: 143f2054-fe9f-468c-beb9-09ea05f564b7
  generation: 1
  creationTimestamp: '2027-01-02T17:24:51Z'
  labels:
    app: db
    apps.kubernetes.io/pod-index: '0'
    controller-revision-hash: db-69c586df84
    statefulset.kubernetes.io/pod-name: db-0
  ownerReferences:
  - apiVersion: apps/v1
    kind: StatefulSet
    name: db
    uid: 1ec0b155-faa4-4270-ba13-b76cb87efe84
    controller: true
    blockOwnerDeletion: true
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:52Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {'k:{"type":"Ready"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}}, 'f:phase': {}, 'f:podIP': {}, 'f:podIPs': {.: {}, 'k:{"ip":"192.0.2.1"}': {.: {}, 'f:ip': {}}}, 'f:startTime': {}}}, subresource: status}
  - {manager: kube-scheduler, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:52Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"PodScheduled"}': {'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}}}}}, subresource: status}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:55Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:generateName': {}, 'f:labels': {.: {}, 'f:app': {}, 'f:apps.kubernetes.io/pod-index': {}, 'f:controller-revision-hash': {}, 'f:statefulset.kubernetes.io/pod-name': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"1ec0b155-faa4-4270-ba13-b76cb87efe84"}': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:securityContext': {.: {}, 'f:allowPrivilegeEscalation': {}, 'f:capabilities': {.: {}, 'f:drop': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}, 'f:volumeMounts': {.: {}, 'k:{"mountPath":"/data/data"}': {.: {}, 'f:mountPath': {}, 'f:name': {}}}}}, 'f:dnsPolicy': {}, 'f:enableServiceLinks': {}, 'f:hostname': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {.: {}, 'f:runAsNonRoot': {}, 'f:seccompProfile': {.: {}, 'f:type': {}}}, 'f:subdomain': {}, 'f:terminationGracePeriodSeconds': {}, 'f:volumes': {.: {}, 'k:{"name":"data"}': {.: {}, 'f:name': {}, 'f:persistentVolumeClaim': {.: {}, 'f:claimName': {}}}}}}}
spec:
  volumes:
  - name: data
    persistentVolumeClaim:
      claimName: data-db-0
  - name: kube-api-access-dfgsv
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
    - name: kube-api-access-dfgsv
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
    lastTransitionTime: '2027-01-02T17:24:52Z'
  podIP: 192.0.2.1
  podIPs:
  - ip: 192.0.2.1
  startTime: '2027-01-02T17:24:52Z'
  qosClass: BestEffort
---
apiVersion: v1
kind: Pod
metadata:
  name: db-1
  generateName: db-
  namespace: te5d0cc20
  uid: 463009b9-2f48-4a6d-8936-dceb0d4673b2
  generation: 1
  creationTimestamp: '2027-01-02T17:24:52Z'
  labels:
    app: db
    apps.kubernetes.io/pod-index: '1'
    controller-revision-hash: db-69c586df84
    statefulset.kubernetes.io/pod-name: db-1
  ownerReferences:
  - apiVersion: apps/v1
    kind: StatefulSet
    name: db
    uid: 1ec0b155-faa4-4270-ba13-b76cb87efe84
    controller: true
    blockOwnerDeletion: true
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:52Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {'k:{"type":"Ready"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}}, 'f:phase': {}, 'f:podIP': {}, 'f:podIPs': {.: {}, 'k:{"ip":"192.0.2.1"}': {.: {}, 'f:ip': {}}}, 'f:startTime': {}}}, subresource: status}
  - {manager: kube-scheduler, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:52Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"PodScheduled"}': {'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}}}}}, subresource: status}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:55Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:generateName': {}, 'f:labels': {.: {}, 'f:app': {}, 'f:apps.kubernetes.io/pod-index': {}, 'f:controller-revision-hash': {}, 'f:statefulset.kubernetes.io/pod-name': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"1ec0b155-faa4-4270-ba13-b76cb87efe84"}': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:securityContext': {.: {}, 'f:allowPrivilegeEscalation': {}, 'f:capabilities': {.: {}, 'f:drop': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}, 'f:volumeMounts': {.: {}, 'k:{"mountPath":"/data/data"}': {.: {}, 'f:mountPath': {}, 'f:name': {}}}}}, 'f:dnsPolicy': {}, 'f:enableServiceLinks': {}, 'f:hostname': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {.: {}, 'f:runAsNonRoot': {}, 'f:seccompProfile': {.: {}, 'f:type': {}}}, 'f:subdomain': {}, 'f:terminationGracePeriodSeconds': {}, 'f:volumes': {.: {}, 'k:{"name":"data"}': {.: {}, 'f:name': {}, 'f:persistentVolumeClaim': {.: {}, 'f:claimName': {}}}}}}}
spec:
  volumes:
  - name: data
    persistentVolumeClaim:
      claimName: data-db-1
  - name: kube-api-access-g6jz7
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
    - name: kube-api-access-g6jz7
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
  nodeName: node-2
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
    lastTransitionTime: '2027-01-02T17:24:52Z'
  podIP: 192.0.2.1
  podIPs:
  - ip: 192.0.2.1
  startTime: '2027-01-02T17:24:52Z'
  qosClass: BestEffort
---
apiVersion: v1
kind: Pod
metadata:
  name: db-2
  generateName: db-
  namespace: te5d0cc20
  uid: 191b4f1c-df77-43a8-87d2-1827a8aca6ae
  generation: 1
  creationTimestamp: '2027-01-02T17:24:52Z'
  labels:
    app: db
    apps.kubernetes.io/pod-index: '2'
    controller-revision-hash: db-69c586df84
    statefulset.kubernetes.io/pod-name: db-2
  ownerReferences:
  - apiVersion: apps/v1
    kind: StatefulSet
    name: db
    uid: 1ec0b155-faa4-4270-ba13-b76cb87efe84
    controller: true
    blockOwnerDeletion: true
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:52Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {'k:{"type":"Ready"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}}, 'f:phase': {}, 'f:podIP': {}, 'f:podIPs': {.: {}, 'k:{"ip":"192.0.2.1"}': {.: {}, 'f:ip': {}}}, 'f:startTime': {}}}, subresource: status}
  - {manager: kube-scheduler, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:52Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"PodScheduled"}': {'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}}}}}, subresource: status}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:55Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:generateName': {}, 'f:labels': {.: {}, 'f:app': {}, 'f:apps.kubernetes.io/pod-index': {}, 'f:controller-revision-hash': {}, 'f:statefulset.kubernetes.io/pod-name': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"1ec0b155-faa4-4270-ba13-b76cb87efe84"}': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:securityContext': {.: {}, 'f:allowPrivilegeEscalation': {}, 'f:capabilities': {.: {}, 'f:drop': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}, 'f:volumeMounts': {.: {}, 'k:{"mountPath":"/data/data"}': {.: {}, 'f:mountPath': {}, 'f:name': {}}}}}, 'f:dnsPolicy': {}, 'f:enableServiceLinks': {}, 'f:hostname': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {.: {}, 'f:runAsNonRoot': {}, 'f:seccompProfile': {.: {}, 'f:type': {}}}, 'f:subdomain': {}, 'f:terminationGracePeriodSeconds': {}, 'f:volumes': {.: {}, 'k:{"name":"data"}': {.: {}, 'f:name': {}, 'f:persistentVolumeClaim': {.: {}, 'f:claimName': {}}}}}}}
spec:
  volumes:
  - name: data
    persistentVolumeClaim:
      claimName: data-db-2
  - name: kube-api-access-rfngn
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
    - name: kube-api-access-rfngn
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
    lastTransitionTime: '2027-01-02T17:24:52Z'
  podIP: 192.0.2.1
  podIPs:
  - ip: 192.0.2.1
  startTime: '2027-01-02T17:24:52Z'
  qosClass: BestEffort
---
apiVersion: v1
kind: Pod
metadata:
  name: db-prepare-6e7d7618-g29wl
  generateName: db-prepare-6e7d7618-
  namespace: te5d0cc20
  uid: 7bc6dd95-b7f8-4799-a83d-f1a22910bb1c
  generation: 1
  creationTimestamp: '2027-01-02T17:24:53Z'
  labels:
    batch.kubernetes.io/controller-uid: e20070ff-d16b-40ac-8911-337431c0701f
    batch.kubernetes.io/job-name: db-prepare-6e7d7618
    controller-uid: e20070ff-d16b-40ac-8911-337431c0701f
    helm-milvus/hook: prepare
    job-name: db-prepare-6e7d7618
    sidecar.istio.io/inject: 'false'
  annotations:
    linkerd.io/inject: disabled
  ownerReferences:
  - apiVersion: batch/v1
    kind: Job
    name: db-prepare-6e7d7618
    uid: e20070ff-d16b-40ac-8911-337431c0701f
    controller: true
    blockOwnerDeletion: true
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:53Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:linkerd.io/inject': {}}, 'f:generateName': {}, 'f:labels': {.: {}, 'f:batch.kubernetes.io/controller-uid': {}, 'f:batch.kubernetes.io/job-name': {}, 'f:controller-uid': {}, 'f:helm-milvus/hook': {}, 'f:job-name': {}, 'f:sidecar.istio.io/inject': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"e20070ff-d16b-40ac-8911-337431c0701f"}': {}}}, 'f:spec': {'f:automountServiceAccountToken': {}, 'f:containers': {'k:{"name":"prepare"}': {.: {}, 'f:args': {}, 'f:command': {}, 'f:env': {.: {}, 'k:{"name":"HOME"}': {.: {}, 'f:name': {}, 'f:value': {}}, 'k:{"name":"KEEP_LARGER"}': {.: {}, 'f:name': {}, 'f:value': {}}, 'k:{"name":"MODE"}': {.: {}, 'f:name': {}, 'f:value': {}}, 'k:{"name":"POD_NAME"}': {.: {}, 'f:name': {}, 'f:valueFrom': {.: {}, 'f:fieldRef': {}}}, 'k:{"name":"POD_NAMESPACE"}': {.: {}, 'f:name': {}, 'f:valueFrom': {.: {}, 'f:fieldRef': {}}}}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {.: {}, 'f:limits': {.: {}, 'f:cpu': {}, 'f:memory': {}}, 'f:requests': {.: {}, 'f:cpu': {}, 'f:memory': {}}}, 'f:securityContext': {.: {}, 'f:allowPrivilegeEscalation': {}, 'f:capabilities': {.: {}, 'f:drop': {}}, 'f:readOnlyRootFilesystem': {}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}, 'f:volumeMounts': {.: {}, 'k:{"mountPath":"/tmp"}': {.: {}, 'f:mountPath': {}, 'f:name': {}}}}}, 'f:dnsPolicy': {}, 'f:enableServiceLinks': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {.: {}, 'f:runAsGroup': {}, 'f:runAsNonRoot': {}, 'f:runAsUser': {}, 'f:seccompProfile': {.: {}, 'f:type': {}}}, 'f:serviceAccount': {}, 'f:serviceAccountName': {}, 'f:terminationGracePeriodSeconds': {}, 'f:volumes': {.: {}, 'k:{"name":"tmp"}': {.: {}, 'f:emptyDir': {}, 'f:name': {}}}}}}
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:55Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:containerStatuses': {}, 'f:phase': {}, 'f:startTime': {}}}, subresource: status}
spec:
  volumes:
  - name: tmp
    emptyDir: {}
  - name: kube-api-access-rhl75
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
    - te5d0cc20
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
    - name: kube-api-access-rhl75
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
    lastTransitionTime: '2027-01-02T17:24:53Z'
  startTime: '2027-01-02T17:24:55Z'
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
  namespace: te5d0cc20
  uid: d93f2f2f-cfa4-41d0-b6eb-5bc61a8bdedb
  generation: 1
  creationTimestamp: '2027-01-02T17:24:51Z'
  labels:
    app: etcd
    apps.kubernetes.io/pod-index: '0'
    controller-revision-hash: etcd-54589b78dd
    statefulset.kubernetes.io/pod-name: etcd-0
  ownerReferences:
  - apiVersion: apps/v1
    kind: StatefulSet
    name: etcd
    uid: 0ceb1329-1b77-4ffb-8b74-2d80df5ed17c
    controller: true
    blockOwnerDeletion: true
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:51Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:generateName': {}, 'f:labels': {.: {}, 'f:app': {}, 'f:apps.kubernetes.io/pod-index': {}, 'f:controller-revision-hash': {}, 'f:statefulset.kubernetes.io/pod-name': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"0ceb1329-1b77-4ffb-8b74-2d80df5ed17c"}': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:securityContext': {.: {}, 'f:allowPrivilegeEscalation': {}, 'f:capabilities': {.: {}, 'f:drop': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}, 'f:volumeMounts': {.: {}, 'k:{"mountPath":"/data/data"}': {.: {}, 'f:mountPath': {}, 'f:name': {}}}}}, 'f:dnsPolicy': {}, 'f:enableServiceLinks': {}, 'f:hostname': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {.: {}, 'f:runAsNonRoot': {}, 'f:seccompProfile': {.: {}, 'f:type': {}}}, 'f:subdomain': {}, 'f:terminationGracePeriodSeconds': {}, 'f:volumes': {.: {}, 'k:{"name":"data"}': {.: {}, 'f:name': {}, 'f:persistentVolumeClaim': {.: {}, 'f:claimName': {}}}}}}}
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:52Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {'k:{"type":"Ready"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}}, 'f:phase': {}, 'f:podIP': {}, 'f:podIPs': {.: {}, 'k:{"ip":"192.0.2.1"}': {.: {}, 'f:ip': {}}}, 'f:startTime': {}}}, subresource: status}
  - {manager: kube-scheduler, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:52Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"PodScheduled"}': {'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}}}}}, subresource: status}
spec:
  volumes:
  - name: data
    persistentVolumeClaim:
      claimName: data-etcd-0
  - name: kube-api-access-8c62n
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
    - name: kube-api-access-8c62n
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
    lastTransitionTime: '2027-01-02T17:24:52Z'
  podIP: 192.0.2.1
  podIPs:
  - ip: 192.0.2.1
  startTime: '2027-01-02T17:24:52Z'
  qosClass: BestEffort
---
apiVersion: v1
kind: Pod
metadata:
  name: etcd-1
  generateName: etcd-
  namespace: te5d0cc20
  uid: b7005671-4278-464c-a045-895f15426265
  generation: 1
  creationTimestamp: '2027-01-02T17:24:52Z'
  labels:
    app: etcd
    apps.kubernetes.io/pod-index: '1'
    controller-revision-hash: etcd-54589b78dd
    statefulset.kubernetes.io/pod-name: etcd-1
  ownerReferences:
  - apiVersion: apps/v1
    kind: StatefulSet
    name: etcd
    uid: 0ceb1329-1b77-4ffb-8b74-2d80df5ed17c
    controller: true
    blockOwnerDeletion: true
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:52Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {'k:{"type":"Ready"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}}, 'f:phase': {}, 'f:podIP': {}, 'f:podIPs': {.: {}, 'k:{"ip":"192.0.2.1"}': {.: {}, 'f:ip': {}}}, 'f:startTime': {}}}, subresource: status}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:52Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:generateName': {}, 'f:labels': {.: {}, 'f:app': {}, 'f:apps.kubernetes.io/pod-index': {}, 'f:controller-revision-hash': {}, 'f:statefulset.kubernetes.io/pod-name': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"0ceb1329-1b77-4ffb-8b74-2d80df5ed17c"}': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:securityContext': {.: {}, 'f:allowPrivilegeEscalation': {}, 'f:capabilities': {.: {}, 'f:drop': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}, 'f:volumeMounts': {.: {}, 'k:{"mountPath":"/data/data"}': {.: {}, 'f:mountPath': {}, 'f:name': {}}}}}, 'f:dnsPolicy': {}, 'f:enableServiceLinks': {}, 'f:hostname': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {.: {}, 'f:runAsNonRoot': {}, 'f:seccompProfile': {.: {}, 'f:type': {}}}, 'f:subdomain': {}, 'f:terminationGracePeriodSeconds': {}, 'f:volumes': {.: {}, 'k:{"name":"data"}': {.: {}, 'f:name': {}, 'f:persistentVolumeClaim': {.: {}, 'f:claimName': {}}}}}}}
  - {manager: kube-scheduler, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:52Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"PodScheduled"}': {'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}}}}}, subresource: status}
spec:
  volumes:
  - name: data
    persistentVolumeClaim:
      claimName: data-etcd-1
  - name: kube-api-access-2k689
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
    - name: kube-api-access-2k689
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
    lastTransitionTime: '2027-01-02T17:24:52Z'
  podIP: 192.0.2.1
  podIPs:
  - ip: 192.0.2.1
  startTime: '2027-01-02T17:24:52Z'
  qosClass: BestEffort
---
apiVersion: v1
kind: Pod
metadata:
  name: etcd-2
  generateName: etcd-
  namespace: te5d0cc20
  uid: c07bd24d-f798-49a1-a459-0521b8e56bd1
  generation: 1
  creationTimestamp: '2027-01-02T17:24:52Z'
  labels:
    app: etcd
    apps.kubernetes.io/pod-index: '2'
    controller-revision-hash: etcd-54589b78dd
    statefulset.kubernetes.io/pod-name: etcd-2
  ownerReferences:
  - apiVersion: apps/v1
    kind: StatefulSet
    name: etcd
    uid: 0ceb1329-1b77-4ffb-8b74-2d80df5ed17c
    controller: true
    blockOwnerDeletion: true
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:52Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {'k:{"type":"Ready"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}}, 'f:phase': {}, 'f:podIP': {}, 'f:podIPs': {.: {}, 'k:{"ip":"192.0.2.1"}': {.: {}, 'f:ip': {}}}, 'f:startTime': {}}}, subresource: status}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:52Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:generateName': {}, 'f:labels': {.: {}, 'f:app': {}, 'f:apps.kubernetes.io/pod-index': {}, 'f:controller-revision-hash': {}, 'f:statefulset.kubernetes.io/pod-name': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"0ceb1329-1b77-4ffb-8b74-2d80df5ed17c"}': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:securityContext': {.: {}, 'f:allowPrivilegeEscalation': {}, 'f:capabilities': {.: {}, 'f:drop': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}, 'f:volumeMounts': {.: {}, 'k:{"mountPath":"/data/data"}': {.: {}, 'f:mountPath': {}, 'f:name': {}}}}}, 'f:dnsPolicy': {}, 'f:enableServiceLinks': {}, 'f:hostname': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {.: {}, 'f:runAsNonRoot': {}, 'f:seccompProfile': {.: {}, 'f:type': {}}}, 'f:subdomain': {}, 'f:terminationGracePeriodSeconds': {}, 'f:volumes': {.: {}, 'k:{"name":"data"}': {.: {}, 'f:name': {}, 'f:persistentVolumeClaim': {.: {}, 'f:claimName': {}}}}}}}
  - {manager: kube-scheduler, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:52Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {.: {}, 'k:{"type":"PodScheduled"}': {'f:message': {}, 'f:observedGeneration': {}, 'f:reason': {}}}}}, subresource: status}
spec:
  volumes:
  - name: data
    persistentVolumeClaim:
      claimName: data-etcd-2
  - name: kube-api-access-hzsjx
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
    - name: kube-api-access-hzsjx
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
    lastTransitionTime: '2027-01-02T17:24:52Z'
  podIP: 192.0.2.1
  podIPs:
  - ip: 192.0.2.1
  startTime: '2027-01-02T17:24:52Z'
  qosClass: BestEffort
---
apiVersion: v1
kind: Pod
metadata:
  name: web-66ccd4c884-fjtfq
  generateName: web-66ccd4c884-
  namespace: te5d0cc20
  uid: f454cf13-ea08-4ab8-98af-7e0d6a83dd94
  generation: 1
  creationTimestamp: '2027-01-02T17:24:51Z'
  labels:
    app: web
    pod-template-hash: 66ccd4c884
  ownerReferences:
  - apiVersion: apps/v1
    kind: ReplicaSet
    name: web-66ccd4c884
    uid: 738fb116-be9a-4075-afd2-c3d1d1b187f0
    controller: true
    blockOwnerDeletion: true
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:51Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {'k:{"type":"Ready"}': {.: {}, 'f:lastProbeTime': {}, 'f:lastTransitionTime': {}, 'f:status': {}, 'f:type': {}}}, 'f:phase': {}, 'f:podIP': {}, 'f:podIPs': {.: {}, 'k:{"ip":"192.0.2.1"}': {.: {}, 'f:ip': {}}}, 'f:startTime': {}}}, subresource: status}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:51Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:generateName': {}, 'f:labels': {.: {}, 'f:app': {}, 'f:pod-template-hash': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"738fb116-be9a-4075-afd2-c3d1d1b187f0"}': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:securityContext': {.: {}, 'f:allowPrivilegeEscalation': {}, 'f:capabilities': {.: {}, 'f:drop': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:enableServiceLinks': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {.: {}, 'f:runAsNonRoot': {}, 'f:seccompProfile': {.: {}, 'f:type': {}}}, 'f:terminationGracePeriodSeconds': {}}}}
spec:
  volumes:
  - name: kube-api-access-lj2ft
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
    - name: kube-api-access-lj2ft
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
  nodeName: node-2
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
    lastTransitionTime: '2027-01-02T17:24:51Z'
  podIP: 192.0.2.1
  podIPs:
  - ip: 192.0.2.1
  startTime: '2027-01-02T17:24:51Z'
  qosClass: BestEffort
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: db
  namespace: te5d0cc20
  uid: 1ec0b155-faa4-4270-ba13-b76cb87efe84
  generation: 1
  creationTimestamp: '2027-01-02T17:24:55Z'
  labels:
    app.kubernetes.io/managed-by: Helm
  annotations:
    helm-milvus/replaces: bd18c61c-1d4d-441f-a4b6-cd0d45a17866
    meta.helm.sh/release-name: r
    meta.helm.sh/release-namespace: te5d0cc20
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-02T17:24:55Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:availableReplicas': {}, 'f:collisionCount': {}, 'f:currentReplicas': {}, 'f:currentRevision': {}, 'f:observedGeneration': {}, 'f:readyReplicas': {}, 'f:replicas': {}, 'f:updateRevision': {}, 'f:updatedReplicas': {}}}, subresource: status}
  - {manager: kubectl-create, operation: Update, apiVersion: apps/v1, time: '2027-01-02T17:24:55Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:helm-milvus/replaces': {}, 'f:meta.helm.sh/release-name': {}, 'f:meta.helm.sh/release-namespace': {}}, 'f:labels': {.: {}, 'f:app.kubernetes.io/managed-by': {}}}, 'f:spec': {'f:persistentVolumeClaimRetentionPolicy': {.: {}, 'f:whenDeleted': {}, 'f:whenScaled': {}}, 'f:podManagementPolicy': {}, 'f:replicas': {}, 'f:revisionHistoryLimit': {}, 'f:selector': {}, 'f:serviceName': {}, 'f:template': {'f:metadata': {'f:labels': {.: {}, 'f:app': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:securityContext': {.: {}, 'f:allowPrivilegeEscalation': {}, 'f:capabilities': {.: {}, 'f:drop': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}, 'f:volumeMounts': {.: {}, 'k:{"mountPath":"/data/data"}': {.: {}, 'f:mountPath': {}, 'f:name': {}}}}}, 'f:dnsPolicy': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {.: {}, 'f:runAsNonRoot': {}, 'f:seccompProfile': {.: {}, 'f:type': {}}}, 'f:terminationGracePeriodSeconds': {}}}, 'f:updateStrategy': {'f:rollingUpdate': {.: {}, 'f:partition': {}}, 'f:type': {}}, 'f:volumeClaimTemplates': {}}}}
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
  namespace: te5d0cc20
  uid: 0ceb1329-1b77-4ffb-8b74-2d80df5ed17c
  generation: 1
  creationTimestamp: '2027-01-02T17:24:51Z'
  labels:
    app.kubernetes.io/managed-by: Helm
  annotations:
    meta.helm.sh/release-name: r
    meta.helm.sh/release-namespace: te5d0cc20
  managedFields:
  - {manager: helm, operation: Apply, apiVersion: apps/v1, time: '2027-01-02T17:24:51Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:meta.helm.sh/release-name': {}, 'f:meta.helm.sh/release-namespace': {}}, 'f:labels': {'f:app.kubernetes.io/managed-by': {}}}, 'f:spec': {'f:podManagementPolicy': {}, 'f:replicas': {}, 'f:selector': {}, 'f:serviceName': {}, 'f:template': {'f:metadata': {'f:labels': {'f:app': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:name': {}, 'f:securityContext': {'f:allowPrivilegeEscalation': {}, 'f:capabilities': {'f:drop': {}}}, 'f:volumeMounts': {'k:{"mountPath":"/data/data"}': {.: {}, 'f:mountPath': {}, 'f:name': {}}}}}, 'f:securityContext': {'f:runAsNonRoot': {}, 'f:seccompProfile': {'f:type': {}}}}}, 'f:volumeClaimTemplates': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-02T17:24:52Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:availableReplicas': {}, 'f:collisionCount': {}, 'f:currentReplicas': {}, 'f:currentRevision': {}, 'f:observedGeneration': {}, 'f:readyReplicas': {}, 'f:replicas': {}, 'f:updateRevision': {}, 'f:updatedReplicas': {}}}, subresource: status}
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
  namespace: te5d0cc20
  uid: 7f81d5b1-382f-4e25-aef6-e4688729e1a0
  generation: 1
  creationTimestamp: '2027-01-02T17:24:51Z'
  labels:
    app.kubernetes.io/managed-by: Helm
  annotations:
    deployment.kubernetes.io/revision: '1'
    meta.helm.sh/release-name: r
    meta.helm.sh/release-namespace: te5d0cc20
  managedFields:
  - {manager: helm, operation: Apply, apiVersion: apps/v1, time: '2027-01-02T17:24:51Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:meta.helm.sh/release-name': {}, 'f:meta.helm.sh/release-namespace': {}}, 'f:labels': {'f:app.kubernetes.io/managed-by': {}}}, 'f:spec': {'f:replicas': {}, 'f:selector': {}, 'f:template': {'f:metadata': {'f:labels': {'f:app': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:name': {}, 'f:securityContext': {'f:allowPrivilegeEscalation': {}, 'f:capabilities': {'f:drop': {}}}}}, 'f:securityContext': {'f:runAsNonRoot': {}, 'f:seccompProfile': {'f:type': {}}}}}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-02T17:24:52Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:deployment.kubernetes.io/revision': {}}}, 'f:status': {'f:availableReplicas': {}, 'f:conditions': {.: {}, 'k:{"type":"Available"}': {.: {}, 'f:lastTransitionTime': {}, 'f:lastUpdateTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}, 'k:{"type":"Progressing"}': {.: {}, 'f:lastTransitionTime': {}, 'f:lastUpdateTime': {}, 'f:message': {}, 'f:reason': {}, 'f:status': {}, 'f:type': {}}}, 'f:observedGeneration': {}, 'f:readyReplicas': {}, 'f:replicas': {}, 'f:updatedReplicas': {}}}, subresource: status}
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
    lastUpdateTime: '2027-01-02T17:24:52Z'
    lastTransitionTime: '2027-01-02T17:24:52Z'
    reason: MinimumReplicasAvailable
    message: Deployment has minimum availability.
  - type: Progressing
    status: 'True'
    lastUpdateTime: '2027-01-02T17:24:52Z'
    lastTransitionTime: '2027-01-02T17:24:51Z'
    reason: NewReplicaSetAvailable
    message: ReplicaSet "web-66ccd4c884" has successfully progressed.
---
apiVersion: apps/v1
kind: ReplicaSet
metadata:
  name: web-66ccd4c884
  namespace: te5d0cc20
  uid: 738fb116-be9a-4075-afd2-c3d1d1b187f0
  generation: 1
  creationTimestamp: '2027-01-02T17:24:51Z'
  labels:
    app: web
    pod-template-hash: 66ccd4c884
  annotations:
    deployment.kubernetes.io/desired-replicas: '1'
    deployment.kubernetes.io/max-replicas: '2'
    deployment.kubernetes.io/revision: '1'
    meta.helm.sh/release-name: r
    meta.helm.sh/release-namespace: te5d0cc20
  ownerReferences:
  - apiVersion: apps/v1
    kind: Deployment
    name: web
    uid: 7f81d5b1-382f-4e25-aef6-e4688729e1a0
    controller: true
    blockOwnerDeletion: true
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-02T17:24:51Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:deployment.kubernetes.io/desired-replicas': {}, 'f:deployment.kubernetes.io/max-replicas': {}, 'f:deployment.kubernetes.io/revision': {}, 'f:meta.helm.sh/release-name': {}, 'f:meta.helm.sh/release-namespace': {}}, 'f:labels': {.: {}, 'f:app': {}, 'f:pod-template-hash': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"7f81d5b1-382f-4e25-aef6-e4688729e1a0"}': {}}}, 'f:spec': {'f:replicas': {}, 'f:selector': {}, 'f:template': {'f:metadata': {'f:labels': {.: {}, 'f:app': {}, 'f:pod-template-hash': {}}}, 'f:spec': {'f:containers': {'k:{"name":"main"}': {.: {}, 'f:image': {}, 'f:imagePullPolicy': {}, 'f:name': {}, 'f:resources': {}, 'f:securityContext': {.: {}, 'f:allowPrivilegeEscalation': {}, 'f:capabilities': {.: {}, 'f:drop': {}}}, 'f:terminationMessagePath': {}, 'f:terminationMessagePolicy': {}}}, 'f:dnsPolicy': {}, 'f:restartPolicy': {}, 'f:schedulerName': {}, 'f:securityContext': {.: {}, 'f:runAsNonRoot': {}, 'f:seccompProfile': {.: {}, 'f:type': {}}}, 'f:terminationGracePeriodSeconds': {}}}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-02T17:24:52Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:availableReplicas': {}, 'f:fullyLabeledReplicas': {}, 'f:observedGeneration': {}, 'f:readyReplicas': {}, 'f:replicas': {}}}, subresource: status}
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
  namespace: te5d0cc20
  uid: 86863a7a-fff9-413b-bc0d-e7c6c9330796
  creationTimestamp: '2027-01-02T17:24:51Z'
  labels:
    app: db
    controller.kubernetes.io/hash: 69c586df84
  annotations:
    meta.helm.sh/release-name: r
    meta.helm.sh/release-namespace: te5d0cc20
  ownerReferences:
  - apiVersion: apps/v1
    kind: StatefulSet
    name: db
    uid: 1ec0b155-faa4-4270-ba13-b76cb87efe84
    controller: true
    blockOwnerDeletion: true
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-02T17:24:55Z', fieldsType: FieldsV1, fieldsV1: {'f:data': {}, 'f:metadata': {'f:annotations': {.: {}, 'f:meta.helm.sh/release-name': {}, 'f:meta.helm.sh/release-namespace': {}}, 'f:labels': {.: {}, 'f:app': {}, 'f:controller.kubernetes.io/hash': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"1ec0b155-faa4-4270-ba13-b76cb87efe84"}': {}}}, 'f:revision': {}}}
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
  namespace: te5d0cc20
  uid: 45d96306-9c8a-442f-9077-451f41ac104f
  creationTimestamp: '2027-01-02T17:24:51Z'
  labels:
    app: etcd
    controller.kubernetes.io/hash: 54589b78dd
  annotations:
    meta.helm.sh/release-name: r
    meta.helm.sh/release-namespace: te5d0cc20
  ownerReferences:
  - apiVersion: apps/v1
    kind: StatefulSet
    name: etcd
    uid: 0ceb1329-1b77-4ffb-8b74-2d80df5ed17c
    controller: true
    blockOwnerDeletion: true
  managedFields:
  - {manager: kube-controller-manager, operation: Update, apiVersion: apps/v1, time: '2027-01-02T17:24:51Z', fieldsType: FieldsV1, fieldsV1: {'f:data': {}, 'f:metadata': {'f:annotations': {.: {}, 'f:meta.helm.sh/release-name': {}, 'f:meta.helm.sh/release-namespace': {}}, 'f:labels': {.: {}, 'f:app': {}, 'f:controller.kubernetes.io/hash': {}}, 'f:ownerReferences': {.: {}, 'k:{"uid":"0ceb1329-1b77-4ffb-8b74-2d80df5ed17c"}': {}}}, 'f:revision': {}}}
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
  namespace: te5d0cc20
  uid: e20070ff-d16b-40ac-8911-337431c0701f
  generation: 1
  creationTimestamp: '2027-01-02T17:24:53Z'
  labels:
    helm-milvus/hook: prepare
  annotations:
    helm.sh/hook: pre-upgrade
    helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
    helm.sh/hook-output-log-policy: hook-succeeded,hook-failed
    helm.sh/hook-weight: '-4'
  managedFields:
  - {manager: helm, operation: Apply, apiVersion: batch/v1, time: '2027-01-02T17:24:53Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {'f:helm.sh/hook': {}, 'f:helm.sh/hook-delete-policy': {}, 'f:helm.sh/hook-output-log-policy': {}, 'f:helm.sh/hook-weight': {}}, 'f:labels': {'f:helm-milvus/hook': {}}}, 'f:spec': {'f:activeDeadlineSeconds': {}, 'f:backoffLimit': {}, 'f:template': {'f:metadata': {'f:annotations': {'f:linkerd.io/inject': {}}, 'f:labels': {'f:helm-milvus/hook': {}, 'f:sidecar.istio.io/inject': {}}}, 'f:spec': {'f:automountServiceAccountToken': {}, 'f:containers': {'k:{"name":"prepare"}': {.: {}, 'f:args': {}, 'f:command': {}, 'f:env': {'k:{"name":"HOME"}': {.: {}, 'f:name': {}, 'f:value': {}}, 'k:{"name":"KEEP_LARGER"}': {.: {}, 'f:name': {}, 'f:value': {}}, 'k:{"name":"MODE"}': {.: {}, 'f:name': {}, 'f:value': {}}, 'k:{"name":"POD_NAME"}': {.: {}, 'f:name': {}, 'f:valueFrom': {'f:fieldRef': {}}}, 'k:{"name":"POD_NAMESPACE"}': {.: {}, 'f:name': {}, 'f:valueFrom': {'f:fieldRef': {}}}}, 'f:image': {}, 'f:name': {}, 'f:resources': {'f:limits': {'f:cpu': {}, 'f:memory': {}}, 'f:requests': {'f:cpu': {}, 'f:memory': {}}}, 'f:securityContext': {'f:allowPrivilegeEscalation': {}, 'f:capabilities': {'f:drop': {}}, 'f:readOnlyRootFilesystem': {}}, 'f:terminationMessagePolicy': {}, 'f:volumeMounts': {'k:{"mountPath":"/tmp"}': {.: {}, 'f:mountPath': {}, 'f:name': {}}}}}, 'f:enableServiceLinks': {}, 'f:restartPolicy': {}, 'f:securityContext': {'f:runAsGroup': {}, 'f:runAsNonRoot': {}, 'f:runAsUser': {}, 'f:seccompProfile': {'f:type': {}}}, 'f:serviceAccountName': {}, 'f:volumes': {'k:{"name":"tmp"}': {.: {}, 'f:emptyDir': {}, 'f:name': {}}}}}, 'f:ttlSecondsAfterFinished': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: batch/v1, time: '2027-01-02T17:24:56Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:conditions': {}, 'f:failed': {}, 'f:ready': {}, 'f:startTime': {}, 'f:terminating': {}, 'f:uncountedTerminatedPods': {}}}, subresource: status}
spec:
  parallelism: 1
  completions: 1
  activeDeadlineSeconds: 900
  backoffLimit: 0
  selector:
    matchLabels:
      batch.kubernetes.io/controller-uid: e20070ff-d16b-40ac-8911-337431c0701f
  manualSelector: false
  template:
    metadata:
      labels:
        batch.kubernetes.io/controller-uid: e20070ff-d16b-40ac-8911-337431c0701f
        batch.kubernetes.io/job-name: db-prepare-6e7d7618
        controller-uid: e20070ff-d16b-40ac-8911-337431c0701f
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
        - te5d0cc20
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
    lastProbeTime: '2027-01-02T17:24:56Z'
    lastTransitionTime: '2027-01-02T17:24:56Z'
    reason: BackoffLimitExceeded
    message: Job has reached the specified backoff limit
  - type: Failed
    status: 'True'
    lastProbeTime: '2027-01-02T17:24:56Z'
    lastTransitionTime: '2027-01-02T17:24:56Z'
    reason: BackoffLimitExceeded
    message: Job has reached the specified backoff limit
  startTime: '2027-01-02T17:24:53Z'
  failed: 1
  terminating: 0
  uncountedTerminatedPods: {}
  ready: 0
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-5ba23daa-0f7d-4469-b93b-1f0f60c4a661
  uid: 76f283bf-acf1-4c8a-9fe6-bf0050b0b3bf
  creationTimestamp: '2027-01-02T17:24:52Z'
  annotations:
    pv.kubernetes.io/provisioned-by: stand-in.helm-milvus.test
  finalizers:
  - kubernetes.io/pv-protection
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:52Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/provisioned-by': {}}}, 'f:spec': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:claimRef': {.: {}, 'f:name': {}, 'f:namespace': {}, 'f:uid': {}}, 'f:csi': {.: {}, 'f:driver': {}, 'f:volumeHandle': {}}, 'f:persistentVolumeReclaimPolicy': {}, 'f:storageClassName': {}, 'f:volumeMode': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:52Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:phase': {}}}, subresource: status}
spec:
  capacity:
    storage: 1Gi
  csi:
    driver: stand-in.helm-milvus.test
    volumeHandle: standard-5ba23daa-0f7d-4469-b93b-1f0f60c4a661
  accessModes:
  - ReadWriteOnce
  claimRef:
    namespace: te5d0cc20
    name: data-db-1
    uid: 5ba23daa-0f7d-4469-b93b-1f0f60c4a661
  persistentVolumeReclaimPolicy: Delete
  storageClassName: standard
  volumeMode: Filesystem
status:
  phase: Bound
  lastPhaseTransitionTime: '2027-01-02T17:24:52Z'
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-77d0699d-2439-4ea1-b915-3a313d27e697
  uid: 5f04d028-5a59-483d-8924-fe9e793f8590
  creationTimestamp: '2027-01-02T17:24:52Z'
  annotations:
    pv.kubernetes.io/provisioned-by: stand-in.helm-milvus.test
  finalizers:
  - kubernetes.io/pv-protection
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:52Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/provisioned-by': {}}}, 'f:spec': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:claimRef': {.: {}, 'f:name': {}, 'f:namespace': {}, 'f:uid': {}}, 'f:csi': {.: {}, 'f:driver': {}, 'f:volumeHandle': {}}, 'f:persistentVolumeReclaimPolicy': {}, 'f:storageClassName': {}, 'f:volumeMode': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:52Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:phase': {}}}, subresource: status}
spec:
  capacity:
    storage: 1Gi
  csi:
    driver: stand-in.helm-milvus.test
    volumeHandle: standard-77d0699d-2439-4ea1-b915-3a313d27e697
  accessModes:
  - ReadWriteOnce
  claimRef:
    namespace: te5d0cc20
    name: data-db-2
    uid: 77d0699d-2439-4ea1-b915-3a313d27e697
  persistentVolumeReclaimPolicy: Delete
  storageClassName: standard
  volumeMode: Filesystem
status:
  phase: Bound
  lastPhaseTransitionTime: '2027-01-02T17:24:52Z'
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-830346f5-c387-4bce-bbec-8c34239987a5
  uid: 82ed3406-720c-4aa0-8de4-5db17b3617b4
  creationTimestamp: '2027-01-02T17:24:52Z'
  annotations:
    pv.kubernetes.io/provisioned-by: stand-in.helm-milvus.test
  finalizers:
  - kubernetes.io/pv-protection
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:52Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/provisioned-by': {}}}, 'f:spec': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:claimRef': {.: {}, 'f:name': {}, 'f:namespace': {}, 'f:uid': {}}, 'f:csi': {.: {}, 'f:driver': {}, 'f:volumeHandle': {}}, 'f:persistentVolumeReclaimPolicy': {}, 'f:storageClassName': {}, 'f:volumeMode': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:52Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:phase': {}}}, subresource: status}
spec:
  capacity:
    storage: 1Gi
  csi:
    driver: stand-in.helm-milvus.test
    volumeHandle: standard-830346f5-c387-4bce-bbec-8c34239987a5
  accessModes:
  - ReadWriteOnce
  claimRef:
    namespace: te5d0cc20
    name: data-etcd-2
    uid: 830346f5-c387-4bce-bbec-8c34239987a5
  persistentVolumeReclaimPolicy: Delete
  storageClassName: standard
  volumeMode: Filesystem
status:
  phase: Bound
  lastPhaseTransitionTime: '2027-01-02T17:24:52Z'
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-85a323ec-897d-4474-bd7d-1e5c284a6664
  uid: 7581a8d9-01fa-451a-9140-f7c5a83f3b46
  creationTimestamp: '2027-01-02T17:24:52Z'
  annotations:
    pv.kubernetes.io/provisioned-by: stand-in.helm-milvus.test
  finalizers:
  - kubernetes.io/pv-protection
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:52Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/provisioned-by': {}}}, 'f:spec': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:claimRef': {.: {}, 'f:name': {}, 'f:namespace': {}, 'f:uid': {}}, 'f:csi': {.: {}, 'f:driver': {}, 'f:volumeHandle': {}}, 'f:persistentVolumeReclaimPolicy': {}, 'f:storageClassName': {}, 'f:volumeMode': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:52Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:phase': {}}}, subresource: status}
spec:
  capacity:
    storage: 1Gi
  csi:
    driver: stand-in.helm-milvus.test
    volumeHandle: standard-85a323ec-897d-4474-bd7d-1e5c284a6664
  accessModes:
  - ReadWriteOnce
  claimRef:
    namespace: te5d0cc20
    name: data-etcd-1
    uid: 85a323ec-897d-4474-bd7d-1e5c284a6664
  persistentVolumeReclaimPolicy: Delete
  storageClassName: standard
  volumeMode: Filesystem
status:
  phase: Bound
  lastPhaseTransitionTime: '2027-01-02T17:24:52Z'
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-c96b241c-280e-44a9-bf52-5e8f5e0a0156
  uid: def62750-ae5e-4789-a767-4dd0207f39c9
  creationTimestamp: '2027-01-02T17:24:52Z'
  annotations:
    pv.kubernetes.io/provisioned-by: stand-in.helm-milvus.test
  finalizers:
  - kubernetes.io/pv-protection
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:52Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/provisioned-by': {}}}, 'f:spec': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:claimRef': {.: {}, 'f:name': {}, 'f:namespace': {}, 'f:uid': {}}, 'f:csi': {.: {}, 'f:driver': {}, 'f:volumeHandle': {}}, 'f:persistentVolumeReclaimPolicy': {}, 'f:storageClassName': {}, 'f:volumeMode': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:52Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:phase': {}}}, subresource: status}
spec:
  capacity:
    storage: 1Gi
  csi:
    driver: stand-in.helm-milvus.test
    volumeHandle: standard-c96b241c-280e-44a9-bf52-5e8f5e0a0156
  accessModes:
  - ReadWriteOnce
  claimRef:
    namespace: te5d0cc20
    name: data-etcd-0
    uid: c96b241c-280e-44a9-bf52-5e8f5e0a0156
  persistentVolumeReclaimPolicy: Delete
  storageClassName: standard
  volumeMode: Filesystem
status:
  phase: Bound
  lastPhaseTransitionTime: '2027-01-02T17:24:52Z'
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: pvc-f57934d4-c0f6-428b-9b42-c023737f0ed3
  uid: 64242ea5-585d-4fc4-8280-a9b239f6dd1b
  creationTimestamp: '2027-01-02T17:24:52Z'
  annotations:
    pv.kubernetes.io/provisioned-by: stand-in.helm-milvus.test
  finalizers:
  - kubernetes.io/pv-protection
  managedFields:
  - {manager: harness, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:52Z', fieldsType: FieldsV1, fieldsV1: {'f:metadata': {'f:annotations': {.: {}, 'f:pv.kubernetes.io/provisioned-by': {}}}, 'f:spec': {'f:accessModes': {}, 'f:capacity': {.: {}, 'f:storage': {}}, 'f:claimRef': {.: {}, 'f:name': {}, 'f:namespace': {}, 'f:uid': {}}, 'f:csi': {.: {}, 'f:driver': {}, 'f:volumeHandle': {}}, 'f:persistentVolumeReclaimPolicy': {}, 'f:storageClassName': {}, 'f:volumeMode': {}}}}
  - {manager: kube-controller-manager, operation: Update, apiVersion: v1, time: '2027-01-02T17:24:52Z', fieldsType: FieldsV1, fieldsV1: {'f:status': {'f:phase': {}}}, subresource: status}
spec:
  capacity:
    storage: 1Gi
  csi:
    driver: stand-in.helm-milvus.test
    volumeHandle: standard-f57934d4-c0f6-428b-9b42-c023737f0ed3
  accessModes:
  - ReadWriteOnce
  claimRef:
    namespace: te5d0cc20
    name: data-db-0
    uid: f57934d4-c0f6-428b-9b42-c023737f0ed3
  persistentVolumeReclaimPolicy: Delete
  storageClassName: standard
  volumeMode: Filesystem
status:
  phase: Bound
  lastPhaseTransitionTime: '2027-01-02T17:24:52Z'
