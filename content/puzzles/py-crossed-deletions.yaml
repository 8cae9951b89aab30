title: Each deletes, each polishes
tier: 3
concepts: [deliberate-deletion, independent-additions]
path: web/analytics.py

base: |
  def page_view(user, browser):
      return {
          "type": "page-view",
          "email": user["email"],
          "user_id": user["id"],
          "browser": browser["name"],
          "flash": browser["flash"],
          "width": browser["width"],
      }

local:
  branch: main
  message: "Events: stop sending emails, tidy the Flash version, add the plan"
  text: |
    def page_view(user, browser):
        return {
            "type": "page-view",
            "user_id": user["id"],
            "browser": browser["name"],
            "flash": browser["flash"].strip(),
            "width": browser["width"],
            "plan": user["plan"],
        }

remote:
  branch: chore/event-fields
  message: "Events: tidy emails, drop Flash detection, add the locale"
  text: |
    def page_view(user, browser):
        return {
            "type": "page-view",
            "email": user["email"].strip(),
            "user_id": user["id"],
            "browser": browser["name"],
            "width": browser["width"],
            "locale": browser["locale"],
        }

checks:
  - name: no email is sent
    for: local
    run: |
      user = {"id": 1, "email": "a@example.com", "plan": "pro"}
      browser = {"name": "Lynx", "flash": "32.0", "width": 80, "locale": "en-GB"}
      page_view(user, browser).get("email", "not sent")
    expect: not sent
  - name: no Flash version is sent
    for: remote
    run: |
      user = {"id": 1, "email": "a@example.com", "plan": "pro"}
      browser = {"name": "Lynx", "flash": "32.0", "width": 80, "locale": "en-GB"}
      page_view(user, browser).get("flash", "not sent")
    expect: not sent
  - name: the plan is sent
    for: local
    run: |
      user = {"id": 1, "email": "a@example.com", "plan": "pro"}
      browser = {"name": "Lynx", "flash": "32.0", "width": 80, "locale": "en-GB"}
      page_view(user, browser).get("plan")
    expect: pro
  - name: the locale is sent
    for: remote
    run: |
      user = {"id": 1, "email": "a@example.com", "plan": "pro"}
      browser = {"name": "Lynx", "flash": "32.0", "width": 80, "locale": "en-GB"}
      page_view(user, browser).get("locale")
    expect: en-GB

answers:
  - accepted: [local]
    hint: Is there any point in tidying a field that must not be sent?
    why: >-
      main stopped sending emails on purpose. chore/event-fields only tidied the value, and keeping
      its line would send emails again.
  - accepted: [remote]
    hint: Check which branch did the deleting this time.
    why: >-
      chore/event-fields dropped Flash detection on purpose, so there is no version left for main to
      tidy.
  - accepted: [both-local-first, both-remote-first]
    hint: Neither of these fields was in the base.
    why: >-
      Each branch added a field of its own. Keep both; the order of a dict's keys does not matter
      here.
