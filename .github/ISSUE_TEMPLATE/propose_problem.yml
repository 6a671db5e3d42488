name: Propose a problem
description: Suggest a new kata.
body:
  - type: input
    id: origin
    attributes:
      label: Origin
      description: Where it was first set, and by whom.
    validations:
      required: true
  - type: textarea
    id: statement
    attributes:
      label: The task and its limits
      description: In your own words. Each input must have exactly one right answer.
    validations:
      required: true
  - type: textarea
    id: lesson
    attributes:
      label: What it teaches, and how people get it wrong
    validations:
      required: true
