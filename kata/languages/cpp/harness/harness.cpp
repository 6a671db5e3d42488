// The part of the harness that is compiled once, as one object file.
#include "json.cpp"
#include "main.cpp"
#include "nodes.cpp"
