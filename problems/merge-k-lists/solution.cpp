// The smallest node left heads one of the k lists, and a min-heap of the heads gives it.
// O(k + n log k) time for n nodes, O(k) space.
class Solution {
public:
    ListNode* mergeKLists(vector<ListNode*>& lists) {
        auto isLater = [](ListNode* a, ListNode* b) { return a->val > b->val; };
        priority_queue<ListNode*, vector<ListNode*>, decltype(isLater)> heap(isLater);
        for (ListNode* head : lists) {
            if (head) heap.push(head);
        }
        ListNode dummy;
        ListNode* tail = &dummy;
        while (!heap.empty()) {
            tail->next = heap.top();
            heap.pop();
            tail = tail->next;
            if (tail->next) heap.push(tail->next);
        }
        return dummy.next;
    }
};
