package kata;

import java.lang.reflect.Executable;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;

/** A constructor or a method of the plan in kata/languages/compiled/plan.ts, found in the solution's class. */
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

    Object[] arguments(List<?> plain, Nodes nodes) throws ReflectiveOperationException {
        Object[] live = new Object[types.length];
        for (int i = 0; i < live.length; i++) live[i] = Values.toLive(types[i], (String) params.get(i), plain.get(i), nodes);
        return live;
    }

    String answer(Object value, Nodes nodes) throws ReflectiveOperationException {
        if (result.equals("void")) return "null";
        return result.equals("text") && value instanceof String text ? text : Values.jsonOf(result, value, nodes);
    }
}
