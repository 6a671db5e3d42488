package kata;

import java.lang.reflect.Executable;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;

/** One call of a constructor or a method, as shared/authoring/declaration/live_arguments.ts makes it. */
final class Call {
    /** A method of the plan in kata/languages/compiled/plan.ts, found in the solution's class. */
    record Target(String name, List<?> params, String result, Executable code, Type[] types) {
        static Target find(Class<?> owner, Map<?, ?> planned, boolean isConstructor) {
            String name = (String) planned.get("name");
            int arity = ((List<?>) planned.get("names")).size();
            Executable found = null;
            for (Executable code : isConstructor ? owner.getDeclaredConstructors() : owner.getDeclaredMethods()) {
                if (code.getParameterCount() != arity || !(isConstructor || code.getName().equals(name))) continue;
                if (found == null || (Modifier.isPublic(code.getModifiers()) && !code.isSynthetic())) found = code;
            }
            if (found == null) {
                throw new Fault("compile-error", owner.getName() + " has no " + (isConstructor ? "constructor" : "method " + name)
                    + " that takes " + arity + (arity == 1 ? " argument" : " arguments"));
            }
            found.setAccessible(true);
            return new Target(name, (List<?>) planned.get("params"), (String) planned.get("result"), found, found.getGenericParameterTypes());
        }
    }

    private final Target target;
    private final Object[] live;
    /** The nodes of the argument that the answer refers to, as they were before the call. */
    private List<Object> nodes;
    /** For a copy: the input's plain value before the call. */
    private String original;

    Call(Target target, List<?> args, boolean copies) throws ReflectiveOperationException {
        this.target = target;
        List<?> shapes = target.params;
        live = new Object[target.types.length];
        for (int i = 0; i < live.length; i++) {
            if (!shapes.get(i).equals("tree-node")) live[i] = Values.toLive(target.types[i], (String) shapes.get(i), args.get(i));
        }
        if (copies) {
            nodes = nodesOf(target.result);
            original = jsonOf(live[shapes.indexOf(target.result)]);
        } else if (shapes.contains("tree-node") || target.result.equals("tree-node")) nodes = nodesOf("tree");
        else if (shapes.contains("cycle-at") || target.result.equals("list-node")) nodes = nodesOf("linked");

        for (int i = 0; i < shapes.size(); i++) {
            if (shapes.get(i).equals("tree-node")) live[i] = nodeWith((Long) args.get(i));
            if (shapes.get(i).equals("cycle-at") && (Long) args.get(i) >= 0) {
                Object tail = nodes.get(nodes.size() - 1);
                NodeClass.of(tail.getClass(), "linked").link(tail, 0, nodes.get(((Long) args.get(i)).intValue()));
            }
        }
    }

    private List<Object> nodesOf(String shape) throws ReflectiveOperationException {
        return Nodes.reachable(shape, live[target.params.indexOf(shape)]);
    }

    private Object nodeWith(long value) throws ReflectiveOperationException {
        for (Object node : nodes) {
            if (NodeClass.of(node.getClass(), "tree").value(node) == value) return node;
        }
        return null;
    }

    Object run(Stopwatch watch, Object instance) throws ReflectiveOperationException {
        return watch.call(target.code, instance, live);
    }

    /** The JSON of what was returned, or else of the argument at `changes`. Throws `Misfit`. */
    String answer(Object returned, int changes) throws ReflectiveOperationException {
        if (changes >= 0) return jsonOf(live[changes]);
        if (target.result.equals("void")) return "null";
        if (target.result.endsWith("-node")) return nameOf(returned, target.result.equals("tree-node"));
        if (original != null) requireCopy(returned);
        return jsonOf(returned);
    }

    private String jsonOf(Object value) throws ReflectiveOperationException {
        if (target.result.equals("text") && value instanceof String text) return text;
        StringBuilder json = new StringBuilder();
        Values.write(json, target.result, value);
        return json.toString();
    }

    /** A tree's node goes by its value, and a list's by its index. */
    private String nameOf(Object node, boolean inTree) throws ReflectiveOperationException {
        if (node == null) return inTree ? "null" : "-1";
        Integer index = Nodes.indices(nodes).get(node);
        if (index == null) throw new Misfit("a node that is not in the " + (inTree ? "tree" : "list"));
        return String.valueOf(inTree ? NodeClass.of(node.getClass(), "tree").value(node) : index);
    }

    private void requireCopy(Object copy) throws ReflectiveOperationException {
        Map<Object, Integer> given = Nodes.indices(nodes);
        for (Object node : Nodes.reachable(target.result, copy)) {
            if (given.containsKey(node)) throw new Misfit("a node of the input, not a copy");
        }
        boolean isUnchanged = given.keySet().containsAll(nodesOf(target.result));
        try {
            isUnchanged &= original.equals(jsonOf(live[target.params.indexOf(target.result)]));
        } catch (Misfit broken) {
            isUnchanged = false;
        }
        if (!isUnchanged) throw new Misfit("a copy, but the input was changed");
    }
}
