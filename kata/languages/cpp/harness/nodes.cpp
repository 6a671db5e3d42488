// Builds lists, trees and graphs from their JSON, and writes them back. NODE_SHAPES in
// shared/authoring/declaration/shape.ts describes each form.
#include <algorithm>
#include <unordered_map>
#include "state.hpp"

namespace kata {
namespace {

using Nodes = std::vector<void*>;
using std::string, std::to_string;

// A tree may share a subtree, so only its size can show that it loops.
constexpr size_t MOST_TREE_NODES = 1000000;

// The nodes of each argument, the first one first, and the values that they were made with.
struct Built {
  Nodes nodes;
  std::vector<long long> values;
};

std::unordered_map<size_t, Built> built;
bool mustCopy = false;
// For a copy: the input, as it was written out before the call.
void* original = nullptr;
string originalJson;

Built build(const string& shape, Json list, const NodeClass& type) {
  Built made;
  Nodes& nodes = made.nodes;
  auto add = [&](long long value) {
    made.values.push_back(value);
    return nodes.emplace_back(type.make(value));
  };
  size_t i = 0, parents = 0, children = 0;
  for (Json item = list.first(); item; item = item.next(), i++) {
    if (shape == "graph") add(i + 1);
    else if (item.isNull()) parents++, children = 0;
    else {
      void* node = add((shape == "random-linked" ? item.first() : item).whole());
      if (i == 0) continue;
      if (shape == "tree") type.setLink(nodes[(i - 1) / 2], (i - 1) % 2, node);
      else if (shape == "n-ary") type.setLink(nodes[parents - 1], children++, node);
      else type.setLink(nodes[i - 1], 0, node);
    }
  }
  if (shape != "graph" && shape != "random-linked") return made;
  i = 0;
  for (Json item = list.first(); item; item = item.next(), i++) {
    if (shape == "graph") {
      size_t count = 0;
      for (Json to = item.first(); to; to = to.next()) type.setLink(nodes[i], count++, nodes[to.whole() - 1]);
    } else if (Json to = item.item(1); !to.isNull()) type.setLink(nodes[i], 1, nodes[to.whole()]);
  }
  return made;
}

size_t firstOf(const string& shape) {
  const auto& params = current.method->params;
  return std::find(params.begin(), params.end(), shape) - params.begin();
}

// An argument is built once, whichever of those that refer to it is read first.
Built& argumentAt(size_t index, const NodeClass& type) {
  if (built.count(index)) return built[index];
  const auto& params = current.method->params;
  Built& made = built[index] = build(params[index], argument(index), type);
  if (params.back() == "cycle-at" && index == firstOf("linked")) {
    long long at = argument(params.size() - 1).whole();
    if (at >= 0) type.setLink(made.nodes.back(), 0, made.nodes[at]);
  }
  return made;
}

// Every node that the links lead to, each with its place in the order of finding.
struct Walk {
  Nodes nodes;
  std::unordered_map<void*, size_t> places;

  bool add(void* node) {
    if (!node || !places.emplace(node, nodes.size()).second) return false;
    nodes.push_back(node);
    return true;
  }
};

Walk reachable(void* start, const NodeClass& type) {
  Walk walk;
  walk.add(start);
  for (size_t i = 0; i < walk.nodes.size(); i++) {
    void* node = walk.nodes[i];
    for (size_t j = 0; j < type.linkCount(node); j++) walk.add(type.link(node, j));
  }
  return walk;
}

// From items that each have a comma before them.
string bracketed(const string& items) {
  return "[" + (items.empty() ? items : items.substr(1)) + "]";
}

string listJson(void* head, bool withRandom, const NodeClass& type) {
  Walk walk;
  for (void* node = head; node; node = type.link(node, 0)) {
    if (!walk.add(node)) throw Misfit{"a list that loops"};
  }
  string items;
  for (void* node : walk.nodes) {
    string item = to_string(type.value(node));
    if (withRandom) {
      void* to = type.link(node, 1);
      if (to && !walk.places.count(to)) throw Misfit{"a random pointer to a node outside the list"};
      item = "[" + item + "," + (to ? to_string(walk.places[to]) : "null") + "]";
    }
    items += "," + item;
  }
  return bracketed(items);
}

// Level by level. An n-ary tree has a null before each node's children.
string treeJson(void* root, bool isNary, const NodeClass& type) {
  Nodes places{root};
  string items;
  size_t kept = 0;
  for (size_t i = 0; i < places.size(); i++) {
    void* node = places[i];
    items += node ? "," + to_string(type.value(node)) : ",null";
    if (!node) continue;
    kept = items.size();
    if (isNary) places.push_back(nullptr);
    for (size_t j = 0; j < type.linkCount(node); j++) places.push_back(type.link(node, j));
    if (places.size() > 2 * MOST_TREE_NODES + 1) throw Misfit{"a tree that loops"};
  }
  return bracketed(items.substr(0, kept));
}

string graphJson(void* start, const NodeClass& type) {
  const Misfit misnumbered{"a graph whose nodes are not numbered 1 to n, once each"};
  if (start && type.value(start) != 1) {
    throw Misfit{"node " + to_string(type.value(start)) + " in place of node 1"};
  }
  Nodes nodes = reachable(start, type).nodes;
  std::vector<string> rows(nodes.size());
  for (void* node : nodes) {
    size_t row = type.value(node) - 1;
    if (row >= rows.size() || !rows[row].empty()) throw misnumbered;
    string items;
    for (size_t j = 0; j < type.linkCount(node); j++) {
      if (!type.link(node, j)) throw misnumbered;
      items += "," + to_string(type.value(type.link(node, j)));
    }
    rows[row] = bracketed(items);
  }
  string items;
  for (const string& row : rows) items += "," + row;
  return bracketed(items);
}

string jsonOf(const string& shape, void* node, const NodeClass& type) {
  if (shape == "graph") return graphJson(node, type);
  if (shape == "tree" || shape == "n-ary") return treeJson(node, shape == "n-ary", type);
  if (shape == "linked" || shape == "random-linked") return listJson(node, shape != "linked", type);
  if (shape != "tree-node" && shape != "list-node") throw Misfit{"a node (not a " + shape + ")"};

  bool inTree = shape == "tree-node";
  if (!node) return inTree ? "null" : "-1";
  const Nodes& nodes = built[firstOf(inTree ? "tree" : "linked")].nodes;
  size_t at = std::find(nodes.begin(), nodes.end(), node) - nodes.begin();
  if (at == nodes.size()) throw Misfit{string("a node that is not in the ") + (inTree ? "tree" : "list")};
  return to_string(inTree ? type.value(node) : (long long)at);
}

void checkCopy(const string& shape, void* copy, const NodeClass& type) {
  Walk walk = reachable(copy, type);
  for (void* node : built[firstOf(shape)].nodes) {
    if (walk.places.count(node)) throw Misfit{"a node of the input, not a copy"};
  }
  try {
    if (jsonOf(shape, original, type) == originalJson) return;
  } catch (const Misfit&) {
  }
  throw Misfit{"a copy, but the input was changed"};
}

}  // namespace

void resetNodes(bool copies) {
  if (!built.empty()) built.clear();
  mustCopy = copies;
}

void* readNode(size_t index, Json value, const NodeClass& type) {
  const string& shape = current.method->params[index];
  if (shape == "tree-node") {
    const Built& tree = argumentAt(firstOf("tree"), type);
    size_t at = std::find(tree.values.begin(), tree.values.end(), value.whole()) - tree.values.begin();
    return at < tree.nodes.size() ? tree.nodes[at] : nullptr;
  }
  // An item of a list of them, which nothing can refer to.
  bool isItem = value.at != argument(index).at;
  Nodes nodes = isItem ? build(shape, value, type).nodes : argumentAt(index, type).nodes;
  void* first = nodes.empty() ? nullptr : nodes[0];
  if (mustCopy && index == firstOf(current.method->result)) originalJson = jsonOf(shape, original = first, type);
  return first;
}

void writeNode(void* node, const NodeClass& type) {
  const string& shape = current.method->result;
  if (mustCopy) checkCopy(shape, node, type);
  writeJson(jsonOf(shape, node, type).c_str());
}

}  // namespace kata
