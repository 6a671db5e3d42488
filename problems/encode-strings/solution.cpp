// Write each string as its length, a colon, and itself. The decoder takes it by count and never
// searches it, so it may hold anything. O(total length) time and space.
class Codec {
public:
    string encode(vector<string>& strs) {
        string s;
        for (const string& str : strs) s += to_string(str.size()) + ':' + str;
        return s;
    }

    vector<string> decode(string s) {
        vector<string> strs;
        size_t i = 0;
        while (i < s.size()) {
            size_t colon = s.find(':', i), length = stoul(s.substr(i, colon - i));
            strs.push_back(s.substr(colon + 1, length));
            i = colon + 1 + length;
        }
        return strs;
    }
};
