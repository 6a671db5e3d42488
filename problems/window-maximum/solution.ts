/**
 * A monotonic deque holds the window's indices that no later value has matched, so their values
 * fall and the front is the maximum. Each index enters and leaves once. O(n) time.
 */
export function maxSlidingWindow(nums: number[], k: number): number[] {
  const maxima: number[] = [], deque: number[] = [];
  let front = 0;
  for (let right = 0; right < nums.length; right++) {
    while (deque.length > front && nums[deque.at(-1)!] <= nums[right]) deque.pop();
    deque.push(right);
    if (deque[front] === right - k) front++;
    if (right >= k - 1) maxima.push(nums[deque[front]]);
  }
  return maxima;
}
