title: An edit finds the renamed file
tier: 5
concepts: [renamed-file]
base:
  post.py: |
    # What it costs to send a parcel, in cents.
    import math

    BASE = 300


    def postage(kilos):
        if math.isnan(kilos) or kilos <= 0:
            raise ValueError("no weight")
        return BASE + kilos * 100
local:
  branch: main
  message: Rename post.py to postage.py, and charge 120 a kilo
  files:
    post.py: null
    postage.py: |
      # What it costs to send a parcel, in cents.
      import math

      BASE = 300


      def postage(kilos):
          if math.isnan(kilos) or kilos <= 0:
              raise ValueError("no weight")
          return BASE + kilos * 120
remote:
  branch: fix/part-kilos
  message: Round the weight up to whole kilos
  files:
    post.py: |
      # What it costs to send a parcel, in cents.
      import math

      BASE = 300


      def postage(kilos):
          if math.isnan(kilos) or kilos <= 0:
              raise ValueError("no weight")
          return BASE + math.ceil(kilos) * 100
checks:
  - name: a kilo costs 120
    for: local
    file: postage.py
    run: postage(2)
    expect: 540
  - name: the weight is rounded up
    for: remote
    file: postage.py
    run: postage(1.2) == postage(2)
    expect: true
answers:
  - file: postage.py
    solutions:
      - |2
            return BASE + math.ceil(kilos) * 120
      - |2
            whole = math.ceil(kilos)
            return BASE + whole * 120
    why: Git followed the rename, and brought the edit from fix/part-kilos to the new file. What is left is a plain conflict, which needs the new rate and the rounding.
    hint: The name is settled. What did each branch do to this line?
