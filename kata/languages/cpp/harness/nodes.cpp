// Builds nodes from tables, and writes them as one. See `Table` in kata/runners/node_table.ts.
#include <unordered_map>
#include "state.hpp"

namespace kata {

static std::vector<void*> given, kept;

void forgetNodes() { given.clear(), kept.clear(); }

void* readNode(Json table, const NodeClass& type) {
  if (table.isNull()) return nullptr;
  bool isKept = table.member("kept").whole();
  for (Json value = table.member("values").first(); value; value = value.next()) {
    given.push_back(type.make(value.whole()));
    if (isKept) kept.push_back(given.back());
  }
  size_t index = 0;
  for (Json pairs = table.member("links").first(); pairs; pairs = pairs.next(), index++) {
    for (Json from = pairs.first(); from; from = from.next().next()) {
      type.setLink(given.at(from.whole()), index, given.at(from.next().whole()));
    }
  }
  return given.at(table.member("first").whole());
}

void writeNode(void* first, const NodeClass& type) {
  if (!first) return writeJson("null");
  std::vector<void*> nodes;
  std::unordered_map<void*, size_t> numbers;
  auto number = [&](void* node) {
    auto [entry, isNew] = numbers.try_emplace(node, nodes.size());
    if (isNew) nodes.push_back(node);
    return std::to_string(entry->second);
  };
  for (void* node : kept) number(node);
  // Each item of these lists has a comma before it.
  std::string start = number(first), values, links[2];
  for (size_t i = 0; i < nodes.size(); i++) {
    values += "," + std::to_string(type.value(nodes[i]));
    for (size_t j = 0; j < type.linkCount(nodes[i]); j++) {
      void* to = type.link(nodes[i], j);
      if (to) links[type.hasList ? 0 : j] += "," + std::to_string(i) + "," + number(to);
    }
  }
  writeJson(("{\"first\":" + start + ",\"values\":[" + values.erase(0, 1) + "],\"links\":[[" +
             links[0].erase(0, 1) + "],[" + links[1].erase(0, 1) + "]]}").c_str());
}

}  // namespace kata
