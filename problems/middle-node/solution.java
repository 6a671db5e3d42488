class Solution {
    // fast takes two steps for each of slow, so slow is halfway when it ends. O(n) time.
    public ListNode middleNode(ListNode head) {
        ListNode slow = head, fast = head;
        while (fast != null && fast.next != null) {
            slow = slow.next;
            fast = fast.next.next;
        }
        return slow;
    }
}
