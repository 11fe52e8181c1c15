common-point-failure:
  - name: Several functions stop with one model or its provider
    strength: 0.9
    days: 1
    why: A withdrawn or faulty model fails in every application on the same day.
    links:
      - { shock: [ict-failure, provider-failure, trade-restriction], usual: 0.1 }
      - {
          id: shared-ai-model-in-operations,
          holds_if: 'yes',
          usual: 0.15,
          why: 'Most firms still use outside models to advise, away from critical processes.',
        }
      - {
          id: service-runs-without-ai,
          holds_if: 'no',
          role: contributing,
          usual: 0.5,
          why: 'The older process tends to be retired once the model has replaced its staff.',
        }
      - {
          id: one-model-fails-everywhere,
          role: contributing,
          usual: 0.85,
          why: 'Applications built on one model inherit the same fault or withdrawal.',
        }
