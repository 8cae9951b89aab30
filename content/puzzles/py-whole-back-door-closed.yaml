title: Type hints for a back door
tier: 5
concepts: [deleted-file]
base:
  debug_login.py: |
    def log_in_as(name):
        return {"user": name, "checked": False}
  login.py: |
    def log_in(name, is_valid):
        if not is_valid:
            raise PermissionError(name)
        return {"user": name, "checked": True}
local:
  branch: fix/security
  message: Allow no login without a password
  files:
    debug_login.py: null
remote:
  branch: main
  message: Add type hints to every function
  files:
    debug_login.py: |
      def log_in_as(name: str) -> dict:
          return {"user": name, "checked": False}
    login.py: |
      def log_in(name: str, is_valid: bool) -> dict:
          if not is_valid:
              raise PermissionError(name)
          return {"user": name, "checked": True}
checks:
  - name: the login without a password is gone
    for: local
    file: login.py
    run: |
      try:
          __import__("debug_login")
          found = "still there"
      except ModuleNotFoundError:
          found = "gone"
      found
    expect: gone
  - name: a valid login works
    for: remote
    file: login.py
    run: log_in("ada", True)["user"]
    expect: ada
answers:
  - file: debug_login.py
    accepted: [local]
    why: fix/security removed the file on purpose. main only gave it type hints, as it did every file, and nothing imports it.
    hint: Does anything need the edit, once the file is gone?
