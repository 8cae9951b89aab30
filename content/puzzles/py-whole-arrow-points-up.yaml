title: Which way the arrow points
tier: 5
concepts: [binary-file, several-files]
base:
  arrow.png:
    base64: |
      iVBORw0KGgoAAAANSUhEUgAAAFAAAABQCAMAAAC5zwKfAAAABlBMVEX///9gYGA1WhKhAAAA
      C3RFWHRUaXRsZQByaWdodI7UPFkAAABzSURBVHja7dfBCQAgDARBt/+m7UAILOYetwXMR9Hk
      nNZaa/uhg+ggOogOooPoIDqIDqKDFoktYovYIraILWKLTEXm6eCbxBaxRWwRW4wB0w8l/GJ/
      fhzWn6/0LyD9Gw0fRdLHufSROH2tSF/Nuj+31tpeFzh3A89cxh6hAAAAAElFTkSuQmCC
  compass.py: |
    # arrow.png points east, and is turned from there.
    def turn(bearing):
        return (bearing - 90) % 360
local:
  branch: feature/contrast
  message: Draw the arrow a little darker
  files:
    arrow.png:
      base64: |
        iVBORw0KGgoAAAANSUhEUgAAAFAAAABQCAMAAAC5zwKfAAAABlBMVEX///8wMDCINjCxAAAA
        C3RFWHRUaXRsZQByaWdodI7UPFkAAABzSURBVHja7dfBCQAgDARBt/+m7UAILOYetwXMR9Hk
        nNZaa/uhg+ggOogOooPoIDqIDqKDFoktYovYIraILWKLTEXm6eCbxBaxRWwRW4wB0w8l/GJ/
        fhzWn6/0LyD9Gw0fRdLHufSROH2tSF/Nuj+31tpeFzh3A89cxh6hAAAAAElFTkSuQmCC
remote:
  branch: main
  message: Make the compass simpler
  files:
    arrow.png:
      base64: |
        iVBORw0KGgoAAAANSUhEUgAAAFAAAABQCAMAAAC5zwKfAAAABlBMVEX///9gYGA1WhKhAAAA
        CHRFWHRUaXRsZQB1cPGMRwMAAABdSURBVHja7dVBDcAwAMSwmj/pkUilVboA8DfnrLV+HLXX
        irQirUgs1iCtSCvSirQirUgr0oq0IrFYg7QirUgr0oq0Iq1IK9KK1OLtBQwcOHDgwIEDBw58
        G1xrPdAHsiYDz9wrKBIAAAAASUVORK5CYII=
    compass.py: |
      # arrow.png points north, and is turned from there.
      def turn(bearing):
          return bearing % 360
checks:
  - name: the arrow points north, as the code assumes
    for: remote
    file: arrow.png
    run: file.text.includes('Title\0up')
    expect: true
  - name: north needs no turn
    for: remote
    file: compass.py
    run: turn(0)
    expect: 0
answers:
  - file: arrow.png
    accepted: [remote]
    why: The merged code turns an arrow that points north. The darker one from feature/contrast would show every bearing wrong, so it has to be drawn again.
    hint: Read what compass.py assumes of the image.
