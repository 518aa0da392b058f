llkfuzz: 1
# mailbox on quasar, as written by `llkfuzz conform --record-must-pass`.
recorded_on: 0.81.1
invalid:
  - V-QSR-35(peer caller call =0 =0)
  - V-QSR-35(peer caller call =0 =1)
  - V-QSR-35(peer caller call =0 =2)
  - V-QSR-35(peer caller call =1 =0)
  - V-QSR-35(peer caller call =1 =1)
  - V-QSR-35(peer caller call =1 =2)
  - V-QSR-35(peer caller call =2 =0)
  - V-QSR-35(peer caller call =2 =1)
  - V-QSR-35(peer caller call =2 =2)
  - V-QSR-35(peer caller call =3 =0)
  - V-QSR-35(peer caller call =3 =1)
  - V-QSR-35(peer caller call =3 =2)
unspecified: # silent, but for the threads and values that are given
