// Cut the list at its middle, reverse the back half, and insert its nodes one by one into the front
// half. O(n) time, O(1) space.
class Solution {
    public void reorderList(ListNode head) {
        ListNode slow = head;
        for (ListNode fast = head; fast.next != null && fast.next.next != null;
             fast = fast.next.next) {
            slow = slow.next;
        }
        ListNode back = reverse(slow.next);
        slow.next = null;
        for (ListNode front = head; back != null; front = front.next.next) {
            ListNode moved = back;
            back = back.next;
            moved.next = front.next;
            front.next = moved;
        }
    }

    private ListNode reverse(ListNode node) {
        ListNode prev = null;
        while (node != null) {
            ListNode next = node.next;
            node.next = prev;
            prev = node;
            node = next;
        }
        return prev;
    }
}
