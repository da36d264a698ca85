# Example alert rules for Prometheus. operating.md describes the metrics.
# Every process reports the same figures from the database: hence max, not sum.
groups:
  - name: usher
    rules:
      - alert: UsherDown
        expr: up{job="usher"} == 0 or usher_database_up == 0
        for: 2m
        labels: {severity: page}
        annotations:
          summary: "{{ $labels.instance }} does not answer, or can't reach its database."

      - alert: UsherCannotWrite
        expr: usher_database_writable == 0 and usher_database_up == 1
        for: 1m
        labels: {severity: page}
        annotations:
          summary: The database answers but takes no writes. Its disk is full, or it is read-only.

      - alert: UsherCannotReachTemporal
        expr: usher_temporal_up == 0
        for: 1m
        labels: {severity: page}
        annotations:
          summary: "{{ $labels.instance }} can't reach Temporal, so it can't book. Browsing and the door still work."

      - alert: UsherHasNoWorker
        expr: max(usher_workers) == 0 and max(usher_temporal_up) == 1
        for: 1m
        labels: {severity: page}
        annotations:
          summary: No worker is running, so nothing is booked, confirmed or refunded.

      - alert: UsherBookingsFail
        expr: |
          sum(rate(usher_http_requests_total{method="POST", route="/v1/bookings", status=~"5.."}[5m]))
            > 0.05 * sum(rate(usher_http_requests_total{method="POST", route="/v1/bookings", status=~"201|5.."}[5m]))
        for: 5m
        labels: {severity: page}
        annotations:
          summary: One customer in twenty can't book. Look at /readyz, Temporal and the workers.

      - alert: UsherHoldsAreSlow
        expr: histogram_quantile(0.95, sum by (le) (rate(usher_hold_duration_seconds_bucket[5m]))) > 2
        for: 10m
        labels: {severity: ticket}
        annotations:
          summary: One customer in twenty waits over 2 seconds for a hold and its checkout.

      - alert: UsherProviderFails
        expr: |
          sum by (provider) (rate(usher_provider_errors_total[5m]))
            > 0.2 * sum by (provider) (rate(usher_provider_calls_total[5m]))
        for: 5m
        labels: {severity: page}
        annotations:
          summary: "One call in five to {{ $labels.provider }} fails."

      - alert: UsherPaymentsAreLate
        expr: max(sum by (instance) (increase(usher_late_payments_total[30m]))) > 5
        labels: {severity: ticket}
        annotations:
          summary: Customers are paying and getting a refund instead of tickets. Do webhooks arrive?

      - alert: UsherRefundIsOverdue
        expr: max(usher_oldest_owed_refund_age_seconds) > 86400
        labels: {severity: ticket}
        annotations:
          summary: "A refund has been owed for {{ $value | humanizeDuration }}."

      - alert: UsherPaymentsAreWaiting
        expr: max(usher_oldest_unread_webhook_age_seconds) > 30
        for: 1m
        labels: {severity: page}
        annotations:
          summary: "A provider's webhook has been unread for {{ $value | humanizeDuration }}. Someone who has paid is waiting for tickets."

      - alert: UsherMessagesAreStuck
        expr: max(usher_oldest_unsent_message_age_seconds) > 3600
        labels: {severity: ticket}
        annotations:
          summary: "A message has waited {{ $value | humanizeDuration }} for the mail server or the webhook's receiver."

      - alert: UsherRechecksAreBehind
        expr: max(usher_oldest_overdue_recheck_age_seconds) > 900
        for: 5m
        labels: {severity: ticket}
        annotations:
          summary: "A recheck has been due for {{ $value | humanizeDuration }}. A payment that slipped past its close waits that long for its refund."

      - alert: UsherNeedsAttention
        expr: max by (kind) (usher_attention_items) > 0
        for: 15m
        labels: {severity: ticket}
        annotations:
          summary: "{{ $value }} of the kind {{ $labels.kind }} need a person. GET /v1/attention gives the causes."
