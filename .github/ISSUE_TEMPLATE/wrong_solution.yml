name: A wrong solution passed
description: The judge accepted a solution that gives a wrong answer, or is too slow.
body:
  - type: input
    id: problem
    attributes:
      label: Problem
      placeholder: frog-jump
    validations:
      required: true
  - type: textarea
    id: solution
    attributes:
      label: The solution
      render: typescript
    validations:
      required: true
  - type: textarea
    id: input
    attributes:
      label: An input that it gets wrong
      description: Within the statement's limits. `kata stress` may find one for you.
      render: text
    validations:
      required: true
  - type: input
    id: answers
    attributes:
      label: Its answer, and the one from `kata solve`
