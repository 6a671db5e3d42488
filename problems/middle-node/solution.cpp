class Solution {
public:
    // fast takes two steps for each of slow, so slow is halfway when it ends. O(n) time.
    ListNode* middleNode(ListNode* head) {
        ListNode *slow = head, *fast = head;
        while (fast && fast->next) {
            slow = slow->next;
            fast = fast->next->next;
        }
        return slow;
    }
};
