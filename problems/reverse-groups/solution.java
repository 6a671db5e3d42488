class Solution {
    // Checks that a full group follows before, reverses it, and links it back in. O(n) time.
    public ListNode reverseKGroup(ListNode head, int k) {
        ListNode dummy = new ListNode(0, head), before = dummy;
        while (true) {
            ListNode last = before;
            for (int i = 0; i < k && last != null; i++) last = last.next;
            if (last == null) return dummy.next;

            ListNode first = before.next, previous = last.next, node = first;
            while (previous != last) {
                ListNode next = node.next;
                node.next = previous;
                previous = node;
                node = next;
            }
            before.next = last;
            before = first;
        }
    }
}
