// Write each string as its length, a colon, and itself. The decoder takes it by count and never
// searches it, so it may hold anything. O(total length) time and space.
class Codec {
    public String encode(List<String> strs) {
        StringBuilder s = new StringBuilder();
        for (String str : strs) s.append(str.length()).append(':').append(str);
        return s.toString();
    }

    public List<String> decode(String s) {
        List<String> strs = new ArrayList<>();
        int i = 0;
        while (i < s.length()) {
            int colon = s.indexOf(':', i);
            i = colon + 1 + Integer.parseInt(s.substring(i, colon));
            strs.add(s.substring(colon + 1, i));
        }
        return strs;
    }
}
