extends: [recommended-strict]
rules:
  # The project has not chosen a licence.
  info-license: off
  # /healthz and /metrics take no input that could be wrong.
  operation-4xx-response: off
