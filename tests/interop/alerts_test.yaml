# Cases for `promtool test rules`. Each series has a value for each minute.
rule_files: [../../deploy/alerts.yaml]
tests:
  - name: a healthy hour raises nothing
    interval: 1m
    input_series:
      - { series: 'up{job="qwenwork-hooks"}', values: 1x60 }
      - { series: 'qwenwork_hooks_calls_total{event="PreToolUse",disposition="answered"}', values: 0+100x60 }
      - { series: 'qwenwork_hooks_failures_total{event="PreToolUse"}', values: 1x60 }
      - { series: 'qwenwork_hooks_abandoned_calls_total{event="PreToolUse",disposition="answered"}', values: 1x60 }
      - { series: 'qwenwork_hooks_dropped_records_total', values: 1x60 }
      - { series: 'qwenwork_hooks_failed_handshakes_total', values: 1x60 }
      - { series: 'qwenwork_hooks_certificate_seconds_left', values: 5000000-60x60 }
    alert_rule_test:
      - { alertname: HookReplicaDown, eval_time: 1h }
      - { alertname: HookSilence, eval_time: 1h }
      - { alertname: HookFailures, eval_time: 1h }
      - { alertname: HookCallsAbandoned, eval_time: 1h }
      - { alertname: HookRecordsDropped, eval_time: 1h }
      - { alertname: HookCertificateExpiring, eval_time: 1h }
      - { alertname: HookHandshakesFailing, eval_time: 1h }

  - name: calls stop, apart from a scanner's
    interval: 1m
    input_series:
      - { series: 'qwenwork_hooks_calls_total{event="PreToolUse",disposition="answered"}', values: 0+100x10 1000x50 }
      - { series: 'qwenwork_hooks_calls_total{event="unknown",disposition="failed_closed"}', values: 0+1x60 }
    alert_rule_test:
      - alertname: HookSilence
        eval_time: 30m
      - alertname: HookSilence
        eval_time: 50m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: No call has come for 30 minutes. Clients that cannot reach the service go ahead unchecked.

  - name: no call has ever come, and the replica is down
    interval: 1m
    input_series:
      - { series: 'up{job="qwenwork-hooks"}', values: 0x60 }
    alert_rule_test:
      - alertname: HookSilence
        eval_time: 10m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: No call has come for 30 minutes. Clients that cannot reach the service go ahead unchecked.
      - alertname: HookReplicaDown
        eval_time: 2m
        exp_alerts:
          - exp_labels: { severity: critical, job: qwenwork-hooks }
            exp_annotations:
              summary: A replica cannot be scraped. If none is up, every operation goes ahead unchecked.

  - name: calls and handshakes fail
    interval: 1m
    input_series:
      - { series: 'qwenwork_hooks_calls_total{event="PreToolUse",disposition="answered"}', values: 0+100x30 }
      - { series: 'qwenwork_hooks_failures_total{event="PreToolUse"}', values: 0+5x30 }
      - { series: 'qwenwork_hooks_failed_handshakes_total', values: 0+5x30 }
    alert_rule_test:
      - alertname: HookFailures
        eval_time: 15m
        exp_alerts:
          - exp_labels: { severity: warning, event: PreToolUse }
            exp_annotations:
              summary: Over 1% of the calls of PreToolUse get the answer to a failure.
      - alertname: HookHandshakesFailing
        eval_time: 25m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: TLS handshakes keep failing. A client that does not trust the certificate goes ahead unchecked.

  - name: the very first loss counts
    interval: 1m
    input_series:
      - { series: 'qwenwork_hooks_abandoned_calls_total{event="PreToolUse",disposition="answered"}', values: _x20 1x20 }
      - { series: 'qwenwork_hooks_dropped_journal_lines_total', values: _x20 1x20 }
    alert_rule_test:
      - alertname: HookCallsAbandoned
        eval_time: 22m
        exp_alerts:
          - exp_labels: { severity: critical, event: PreToolUse }
            exp_annotations:
              summary: Clients gave up on PreToolUse before its answer, so blocks may be lost.
      - alertname: HookRecordsDropped
        eval_time: 22m
        exp_alerts:
          - exp_labels: { severity: warning }
            exp_annotations:
              summary: Calls are missing from the journal or from an observer. Is the disk full?

  - name: the certificate runs out
    interval: 1m
    input_series:
      - { series: 'qwenwork_hooks_certificate_seconds_left', values: 1000000-60x10 }
    alert_rule_test:
      - alertname: HookCertificateExpiring
        eval_time: 5m
        exp_alerts:
          - exp_labels: { severity: critical }
            exp_annotations:
              summary: The certificate expires within 14 days. After that, every operation goes ahead unchecked.
