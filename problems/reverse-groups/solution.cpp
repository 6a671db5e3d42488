class Solution {
public:
    // Checks that a full group follows before, reverses it, and links it back in. O(n) time.
    ListNode* reverseKGroup(ListNode* head, int k) {
        ListNode dummy(0, head);
        ListNode* before = &dummy;
        while (true) {
            ListNode* last = before;
            for (int i = 0; i < k && last; i++) last = last->next;
            if (!last) return dummy.next;

            ListNode *first = before->next, *previous = last->next, *node = first;
            while (previous != last) {
                ListNode* next = node->next;
                node->next = previous;
                previous = node;
                node = next;
            }
            before->next = last;
            before = first;
        }
    }
};
