// Floyd's fast and slow pointers. In a cycle the fast one gains one node a step, so it cannot jump
// past the slow one. O(n) time, O(1) space.
class Solution {
public:
    bool hasCycle(ListNode* head) {
        ListNode* slow = head;
        ListNode* fast = head;
        while (fast && fast->next) {
            slow = slow->next;
            fast = fast->next->next;
            if (slow == fast) return true;
        }
        return false;
    }
};
