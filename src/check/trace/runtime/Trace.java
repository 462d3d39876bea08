package yuttrace;

import java.io.*;
import java.lang.reflect.*;
import java.nio.channels.FileChannel;
import java.util.*;

/** Writes the log of a traced copy. `log.rs` describes it. */
public final class Trace {
    private static final String UNKNOWN = "{\"@\":\"unknown\"}";
    private static final int DEEPEST = 5, SHORT_ARRAY = 32, LONGEST_ARRAY = 1 << 18;
    private static final long STEPPED, STEPS, KEYED, MOST_CALLS, WORK, MOST_VALUES, PRINTS;
    private static final OutputStream log;
    private static final FileChannel output = new FileOutputStream(FileDescriptor.out).getChannel();
    private static final Map<Integer, String> texts = new HashMap<>();
    private static final Set<Integer> tooLarge = new HashSet<>();
    private static final StringBuilder waiting = new StringBuilder(), out = new StringBuilder();
    private static long calls, steps, work, room;
    public static boolean isStepping, isKeying;
    public static int current = -1;

    static {
        try (BufferedReader file = new BufferedReader(new FileReader("yut_limits.txt"))) {
            StringTokenizer limits = new StringTokenizer(file.readLine());
            long[] most = new long[limits.countTokens()];
            for (int at = 0; at < most.length; at++) most[at] = Long.parseLong(limits.nextToken());
            STEPPED = most[0]; STEPS = most[1]; KEYED = most[2]; MOST_CALLS = most[3];
            WORK = most[4]; MOST_VALUES = most[5]; PRINTS = most[6];
            log = new FileOutputStream("yut_log.txt");
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        isStepping = STEPPED > 0;
        isKeying = KEYED > 0;
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override public void run() { line("d ").append(calls).append('\n'); flush(); }
        });
    }

    // Joining strings with `+` takes a JVM a tenth of a second to set up.
    private static StringBuilder line(String start) { return waiting.append(start); }

    private static void flush() {
        try {
            log.write(waiting.toString().getBytes("UTF-8"));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        work += 3L * waiting.length();
        waiting.setLength(0);
    }

    public static int enter() {
        if (++calls > MOST_CALLS || calls % 65536 == 0) {
            line("n ").append(calls).append('\n');
            flush();
            if (calls > MOST_CALLS) Runtime.getRuntime().halt(0);
        }
        return current = (int) calls - 1;
    }

    public static boolean event(int site, int call, int[] variables, Object[] values) {
        for (int at = 0; at < variables.length; at++) show(variables[at], values[at]);
        if (isStepping && (calls > STEPPED || ++steps > STEPS || work > WORK)) {
            line("k\n");
            isStepping = false;
            work = 0;
        } else if (!isStepping && (calls > KEYED || work > WORK)) {
            line("z\n");
            isKeying = false;
        }
        if (isStepping && PRINTS > 0) {
            System.out.flush();
            try {
                long position = output.position();
                line("o ").append(position).append('\n');
            } catch (IOException closed) {
                // The program has closed its output, and so prints no more.
            }
        }
        if (isKeying) line("e ").append(site).append(' ').append(call).append('\n');
        flush();
        return true;
    }

    public static <T> T result(T value) {
        if (isStepping) show(0, value);
        return value;
    }

    public static <T> T item(int site, int call, T item) {
        if (isKeying) line("i ").append(site).append(' ').append(call).append(' ').append(textOf(item)).append('\n');
        return item;
    }

    public static <T> T then(T value, boolean probe) { return value; }

    private static void show(int variable, Object value) {
        if (tooLarge.contains(variable)) return;
        String text = textOf(value);
        if (room < 0 && variable > 0) tooLarge.add(variable);
        if (!text.equals(texts.put(variable, text))) line("v ").append(variable).append(' ').append(text).append('\n');
    }

    private static String textOf(Object value) {
        out.setLength(0);
        room = MOST_VALUES;
        write(value, 0);
        work += out.length() / 2;
        return room < 0 ? UNKNOWN : out.toString();
    }

    private static void write(Object value, int depth) {
        if (--room < 0) return;
        if (value == null || value instanceof Double || value instanceof Float || value instanceof Enum) {
            out.append("{\"@\":\"word\",\"text\":\"").append(value).append("\"}");
        } else if (value instanceof Boolean || value instanceof Integer || value instanceof Long || value instanceof Short || value instanceof Byte) {
            out.append(value);
        } else if (value instanceof Character && (Character) value == 0) {
            out.append(0);
        } else if (value instanceof CharSequence || value instanceof Character) {
            writeText(value.toString());
        } else if (depth > DEEPEST) {
            out.append(UNKNOWN);
        } else if (value.getClass().isArray()) {
            writeArray(value, depth);
        } else if (!value.getClass().getName().startsWith("java.")) {
            writeRecord(value, depth);
        } else if (value instanceof Map) {
            writeItems("{\"@\":\"map\",\"items\":[", ((Map<?, ?>) value).entrySet(), "]}", depth);
        } else if (value instanceof Map.Entry) {
            writeItems("[", Arrays.asList(((Map.Entry<?, ?>) value).getKey(), ((Map.Entry<?, ?>) value).getValue()), "]", depth - 1);
        } else if (value instanceof Set) {
            writeItems("{\"@\":\"set\",\"items\":[", (Set<?>) value, "]}", depth);
        } else if (value instanceof Collection) {
            writeItems("[", (Collection<?>) value, "]", depth);
        } else {
            out.append(UNKNOWN);
        }
    }

    private static void writeText(String text) {
        out.append('"');
        for (char symbol : text.toCharArray()) {
            if (symbol >= ' ' && symbol != '"' && symbol != '\\') out.append(symbol);
            else out.append("\\u").append(Integer.toHexString(0x10000 | symbol), 1, 5);
        }
        room -= text.length() / 16;
        out.append('"');
    }

    private static void writeItems(String open, Collection<?> items, String close, int depth) {
        int start = out.length();
        String comma = "";
        out.append(open);
        try {
            for (Iterator<?> each = items.iterator(); each.hasNext() && room >= 0; comma = ",") {
                out.append(comma);
                write(each.next(), depth + 1);
            }
            out.append(close);
        } catch (ConcurrentModificationException staleSubList) {
            out.replace(start, out.length(), UNKNOWN);
        }
    }

    /** The zeros at the end of a long array, and the rows of zeros at the end of a table, are left out. */
    private static void writeArray(Object array, int depth) {
        int all = Array.getLength(array), count = all;
        if (all > LONGEST_ARRAY) room = -1;
        while (room >= 0 && all > SHORT_ARRAY && count > 1 && isZero(Array.get(array, count - 1))) count--;
        out.append("{\"@\":\"array\",\"length\":").append(all).append(",\"items\":[");
        for (int at = 0; at < count && room >= 0; at++) {
            out.append(at > 0 ? "," : "");
            write(Array.get(array, at), depth + 1);
        }
        out.append("]}");
    }

    private static boolean isZero(Object value) {
        work++;
        if (value != null && value.getClass().isArray()) {
            for (int at = 0; at < Array.getLength(value); at++) {
                if (!isZero(Array.get(value, at))) return false;
            }
            return true;
        }
        return Boolean.FALSE.equals(value) || Integer.valueOf(0).equals(value) || Long.valueOf(0).equals(value);
    }

    private static void writeRecord(Object value, int depth) {
        int start = out.length();
        out.append("{\"@\":\"record\"");
        try {
            for (Field field : value.getClass().getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) continue;
                field.setAccessible(true);
                out.append(",\"").append(field.getName()).append("\":");
                write(field.get(value), depth + 2);
            }
            out.append('}');
        } catch (RuntimeException | IllegalAccessException closed) {
            out.replace(start, out.length(), UNKNOWN);
        }
    }
}
