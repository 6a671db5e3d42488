class Codec:
    """Write each string as its length, a colon, and itself. The decoder takes it by count and never
    searches it, so it may hold anything. O(total length) time and space.
    """

    def encode(self, strs: list[str]) -> str:
        return "".join(f"{len(word)}:{word}" for word in strs)

    def decode(self, s: str) -> list[str]:
        strs = []
        i = 0
        while i < len(s):
            colon = s.index(":", i)
            i = colon + 1 + int(s[i:colon])
            strs.append(s[colon + 1 : i])
        return strs
