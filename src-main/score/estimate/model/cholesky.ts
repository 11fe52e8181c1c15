/** Solves `matrix * x = target` for a positive definite matrix. Reads only its lower triangle, and overwrites it. */
export function solvePositiveDefinite(matrix: Float64Array[], target: readonly number[]): number[] {
  const solution = [...target];
  for (const [i, row] of matrix.entries()) {
    for (let j = 0; j <= i; j++) {
      const above = matrix[j]!;
      let rest = row[j]!;
      for (let k = 0; k < j; k++) rest -= row[k]! * above[k]!;
      row[j] = i === j ? Math.sqrt(rest) : rest / above[j]!;
    }
    for (let k = 0; k < i; k++) solution[i]! -= row[k]! * solution[k]!;
    solution[i]! /= row[i]!;
  }
  for (let i = matrix.length - 1; i >= 0; i--) {
    for (let k = i + 1; k < matrix.length; k++) solution[i]! -= matrix[k]![i]! * solution[k]!;
    solution[i]! /= matrix[i]![i]!;
  }
  return solution;
}
