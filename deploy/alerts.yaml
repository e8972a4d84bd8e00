# Prometheus alerts for a hook service or its gate. They expect its scrape job to be named qwenwork-hooks.
#
# A counter appears with its first event, which `increase` does not see. `X unless X offset 10m` does.
groups:
  - name: qwenwork-hooks
    rules:
      - alert: HookReplicaDown
        expr: up{job="qwenwork-hooks"} == 0 or absent(up{job="qwenwork-hooks"})
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: A replica cannot be scraped. If none is up, every operation goes ahead unchecked.

      # Nights and weekends are quiet too. Mute this outside working hours, or lengthen the window. A
      # scanner's requests fail and do not count, but a scheduled `check` or `test` would hide a silence.
      - alert: HookSilence
        expr: (sum(increase(qwenwork_hooks_calls_total{disposition=~"answered|evaluated"}[30m])) or vector(0)) == 0
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: No call has come for 30 minutes. Clients that cannot reach the service go ahead unchecked.

      - alert: HookFailures
        expr: sum by (event) (rate(qwenwork_hooks_failures_total[5m])) / sum by (event) (rate(qwenwork_hooks_calls_total[5m])) > 0.01
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: Over 1% of the calls of {{ $labels.event }} get the answer to a failure.

      - alert: HookCallsAbandoned
        expr: >-
          sum by (event) (increase(qwenwork_hooks_abandoned_calls_total[10m]) > 0
          or (qwenwork_hooks_abandoned_calls_total unless qwenwork_hooks_abandoned_calls_total offset 10m))
        labels: { severity: critical }
        annotations:
          summary: Clients gave up on {{ $labels.event }} before its answer, so blocks may be lost.

      - alert: HookRecordsDropped
        expr: >-
          sum(increase(qwenwork_hooks_dropped_records_total[10m]) > 0
          or (qwenwork_hooks_dropped_records_total unless qwenwork_hooks_dropped_records_total offset 10m)
          or increase(qwenwork_hooks_dropped_journal_lines_total[10m]) > 0
          or (qwenwork_hooks_dropped_journal_lines_total unless qwenwork_hooks_dropped_journal_lines_total offset 10m))
        labels: { severity: warning }
        annotations:
          summary: Calls are missing from the journal or from an observer. Is the disk full?

      - alert: HookCertificateExpiring
        expr: min(qwenwork_hooks_certificate_seconds_left) < 14 * 86400
        labels: { severity: critical }
        annotations:
          summary: The certificate expires within 14 days. After that, every operation goes ahead unchecked.

      - alert: HookHandshakesFailing
        expr: sum(rate(qwenwork_hooks_failed_handshakes_total[10m])) * 60 > 1
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: TLS handshakes keep failing. A client that does not trust the certificate goes ahead unchecked.
