// PLACEHOLDER: Write the most obvious solution, sharing no idea with the reference
export function largest(numbers: number[]): number {
  return numbers.find((number) => numbers.every((other) => other <= number))!;
}
