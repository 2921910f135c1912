import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Type;

/** `BfsLabCaller METHOD ARGUMENTS CLASS…` calls a judge's method on standard input. See `Task.arguments`. */
final class BfsLabCaller {
    public static void main(String[] names) throws Throwable {
        String text = new java.util.Scanner(System.in).useDelimiter("\\A").next().trim();
        java.io.PrintStream answers = System.out;
        System.setOut(System.err); // what the method prints is no part of its answer
        int count = Integer.parseInt(names[1]);
        Method method = methodIn(names, Math.max(1, count));
        method.setAccessible(true);
        Object owner = null;
        try {
            if (!java.lang.reflect.Modifier.isStatic(method.getModifiers())) {
                Constructor<?> maker = method.getDeclaringClass().getDeclaredConstructor();
                maker.setAccessible(true);
                owner = maker.newInstance();
            }
            Object[] arguments = arguments(text, count, method.getGenericParameterTypes());
            answers.println(BfsLabJson.written(method.invoke(owner, arguments)));
        } catch (InvocationTargetException error) {
            Throwable cause = error.getCause();
            cause.setStackTrace(java.util.Arrays.stream(cause.getStackTrace())
                    .filter(frame -> !frame.getClassName().matches(".*reflect.*|BfsLab.*"))
                    .toArray(StackTraceElement[]::new));
            throw cause;
        }
    }

    private static Method methodIn(String[] names, int count) throws ReflectiveOperationException {
        for (int i = 2; i < names.length; i++) {
            for (Method method : Class.forName(names[i]).getDeclaredMethods()) {
                if (method.getName().equals(names[0]) && method.getParameterCount() == count) return method;
            }
        }
        throw new NoSuchMethodException(names[0]);
    }

    private static Object[] arguments(String text, int count, Type[] kinds) {
        if (count == 0) return new Object[] {text};
        java.util.List<?> values = (java.util.List<?>) BfsLabJson.read(count == 1 ? "[" + text + "]" : text);
        Object[] arguments = new Object[count];
        for (int i = 0; i < count; i++) arguments[i] = BfsLabJson.as(kinds[i], values.get(i));
        return arguments;
    }
}
