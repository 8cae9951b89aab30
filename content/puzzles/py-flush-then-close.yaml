title: Last one out
tier: 2
concepts: [async, order-matters]
path: logs/writer.py

base: |
  async def write_log(disk, lines):
      log = await disk.open("app.log")
      for line in lines:
          # Only flush() reaches the disk.
          log.write(line + "\n")
      return len(lines)

local:
  branch: main
  message: Close the log file when writing is done
  text: |
    async def write_log(disk, lines):
        log = await disk.open("app.log")
        for line in lines:
            # Only flush() reaches the disk.
            log.write(line + "\n")
        await log.close()
        return len(lines)

remote:
  branch: fix/lost-lines
  message: Flush buffered lines to disk before returning
  text: |
    async def write_log(disk, lines):
        log = await disk.open("app.log")
        for line in lines:
            # Only flush() reaches the disk.
            log.write(line + "\n")
        await log.flush()
        return len(lines)

checks:
  - name: the file is closed by the time write_log returns
    for: local
    run: |
      import asyncio
      class Disk:
          state = "open"
          async def open(self, name): return self
          def write(self, text): pass
          async def flush(self): pass
          async def close(self): self.state = "closed"
      disk = Disk()
      asyncio.run(write_log(disk, ["started"]))
      disk.state
    expect: closed
  - name: every line reaches the disk
    for: remote
    run: |
      import asyncio
      class Disk:
          buffer, saved, closed = "", "", False
          async def open(self, name): return self
          def write(self, text): self.buffer += text
          async def flush(self):
              if self.closed: raise ValueError("cannot flush a closed file")
              self.saved, self.buffer = self.saved + self.buffer, ""
          async def close(self): self.closed = True
      disk = Disk()
      asyncio.run(write_log(disk, ["started", "stopped"]))
      disk.saved
    expect: "started\nstopped\n"

answers:
  - accepted: [both-remote-first]
    hint: Both calls are wanted. What can still be done with a file once it is closed?
    why: >-
      The flush from fix/lost-lines has to finish while the file is open, so the close from main
      comes last. The other way round, the buffered lines never reach the disk.
