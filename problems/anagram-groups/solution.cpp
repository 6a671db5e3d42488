// Anagrams have the same sorted letters, so those are the key of a hash map of groups. O(n k log k)
// time and O(n k) space, for n words of k letters.
class Solution {
public:
    vector<vector<string>> groupAnagrams(vector<string>& strs) {
        unordered_map<string, vector<string>> groups;
        for (const string& word : strs) {
            string key = word;
            ranges::sort(key);
            groups[key].push_back(word);
        }
        vector<vector<string>> result;
        for (auto& [key, group] : groups) result.push_back(std::move(group));
        return result;
    }
};
