import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;

/** Calls a learner's method once for each case. Their classes may hide those of java.util. */
public class YutDriver {
    static final String MARK = "\n\u0001yut:";
    static final int MOST_FRAMES = 8;
    static String line;
    static int at;

    /** The method, how many arguments it has, the one that it changes or -1, and its class. */
    public static void main(String[] args) throws Exception {
        BufferedReader cases = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        PrintStream replies = System.out;
        int count = Integer.parseInt(args[1]), changed = Integer.parseInt(args[2]);
        try {
            Class<?> owner = Class.forName(args[3]);
            Method method = methodOf(owner, args[0], count);
            Constructor<?> constructor = owner.getDeclaredConstructor();
            constructor.setAccessible(true);
            while (true) {
                Object[] arguments = new Object[count];
                for (int place = 0; place < count; place++) {
                    if ((line = cases.readLine()) == null) return;
                    at = 0;
                    arguments[place] = read(method.getGenericParameterTypes()[place]);
                }
                Object result = method.invoke(constructor.newInstance(), arguments);
                StringBuilder out = new StringBuilder(MARK);
                write(out, changed < 0 ? result : arguments[changed]);
                replies.println(out);
                replies.flush();
            }
        } catch (InvocationTargetException | ExceptionInInitializerError wrapper) {
            crash(wrapper.getCause());
        } catch (RuntimeException | NoSuchMethodException error) {
            crash(error);
        }
    }

    static Method methodOf(Class<?> owner, String name, int count) {
        Method found = null;
        for (Method method : owner.getDeclaredMethods()) {
            boolean fits = method.getName().equals(name) && method.getParameterCount() == count;
            if (fits && (found == null || Modifier.isPublic(method.getModifiers()))) found = method;
        }
        found.setAccessible(true);
        return found;
    }

    /** Shows only the learner's part of the stack, and little enough that the error stays in view. */
    static void crash(Throwable error) {
        System.err.println(error);
        java.util.Arrays.stream(error.getStackTrace())
            .filter(frame -> !frame.getClassName().matches("YutDriver|(java|jdk|sun)\\..*"))
            .distinct()
            .limit(MOST_FRAMES)
            .forEach(frame -> System.err.println("    at " + frame));
        System.exit(1);
    }

    static Object read(Type type) {
        Class<?> raw = (Class<?>) (type instanceof ParameterizedType ? ((ParameterizedType) type).getRawType() : type);
        if (line.charAt(at) == '"') {
            String text = readText();
            return raw == String.class ? text : (Object) text.charAt(0);
        }
        if (line.charAt(at) != '[') return readWord(raw.getSimpleName().toLowerCase());
        Type itemType = raw.isArray() ? raw.getComponentType() : ((ParameterizedType) type).getActualTypeArguments()[0];
        java.util.List<Object> items = new java.util.ArrayList<>();
        while (line.charAt(at++) != ']') {
            if (line.charAt(at) != ']') items.add(read(itemType));
        }
        if (raw == java.util.Set.class) return new java.util.HashSet<>(items);
        if (raw == java.util.LinkedList.class) return new java.util.LinkedList<>(items);
        if (!raw.isArray()) return items;
        Object array = Array.newInstance(raw.getComponentType(), items.size());
        for (int place = 0; place < items.size(); place++) Array.set(array, place, items.get(place));
        return array;
    }

    static Object readWord(String type) {
        int start = at;
        while (at < line.length() && ",]".indexOf(line.charAt(at)) < 0) at++;
        String word = line.substring(start, at);
        switch (type) {
            case "boolean": return Boolean.valueOf(word);
            case "long": return Long.valueOf(word);
            case "double": return Double.valueOf(word);
            case "float": return Float.valueOf(word);
            default: return Integer.valueOf(word);
        }
    }

    static String readText() {
        StringBuilder text = new StringBuilder();
        for (at++; line.charAt(at) != '"'; at++) {
            char symbol = line.charAt(at);
            if (symbol == '\\' && line.charAt(++at) == 'u') {
                symbol = (char) Integer.parseInt(line.substring(at + 1, at + 5), 16);
                at += 4;
            } else if (symbol == '\\') {
                symbol = "\b\f\n\r\t\"\\".charAt("bfnrt\"\\".indexOf(line.charAt(at)));
            }
            text.append(symbol);
        }
        at++;
        return text.toString();
    }

    static void write(StringBuilder out, Object value) {
        if (value instanceof Iterable || (value != null && value.getClass().isArray())) {
            out.append('[');
            if (value instanceof Iterable) {
                for (Object item : (Iterable<?>) value) writeItem(out, item);
            } else {
                for (int place = 0; place < Array.getLength(value); place++) writeItem(out, Array.get(value, place));
            }
            out.append(']');
        } else if (value instanceof CharSequence || value instanceof Character) {
            out.append('"');
            for (char symbol : value.toString().toCharArray()) {
                if (symbol >= ' ' && symbol != '"' && symbol != '\\') out.append(symbol);
                else out.append(String.format("\\u%04x", (int) symbol));
            }
            out.append('"');
        } else {
            out.append(value);
        }
    }

    static void writeItem(StringBuilder out, Object item) {
        if (out.charAt(out.length() - 1) != '[') out.append(',');
        write(out, item);
    }
}
