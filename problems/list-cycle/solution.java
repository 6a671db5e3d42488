// Floyd's fast and slow pointers. In a cycle the fast one gains one node a step, so it cannot jump
// past the slow one. O(n) time, O(1) space.
class Solution {
    public boolean hasCycle(ListNode head) {
        ListNode slow = head, fast = head;
        while (fast != null && fast.next != null) {
            slow = slow.next;
            fast = fast.next.next;
            if (slow == fast) return true;
        }
        return false;
    }
}
