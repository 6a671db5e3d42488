// Turn one link at a time. `prev` heads the reversed part, and `node` heads the rest. O(n) time,
// O(1) space.
class Solution {
    public ListNode reverseList(ListNode head) {
        ListNode prev = null, node = head;
        while (node != null) {
            ListNode next = node.next;
            node.next = prev;
            prev = node;
            node = next;
        }
        return prev;
    }
}
