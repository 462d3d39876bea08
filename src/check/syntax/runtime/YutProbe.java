import java.io.*;
import java.lang.reflect.*;
import java.nio.*;
import java.nio.file.*;
import java.util.*;

/** Writes the records of a watched run. `trace.rs` describes the three files. */
final class YutProbe {
    private static final int NO_NUMBER = -(1 << 19), MOST_RECORDS = 1 << 27;
    private static final ByteBuffer records = ByteBuffer.allocate(1 << 16).order(ByteOrder.LITTLE_ENDIAN);
    private static final Deque<Long> stops = new ArrayDeque<>();
    private static PrintStream trace, values;
    private static long count, nextStop = -1;

    static {
        try {
            for (String line : Files.readAllLines(Paths.get("yut_stops.txt"))) {
                stops.add(Long.parseLong(line.split("\t")[0]));
            }
            trace = new PrintStream("yut_trace.bin");
            if (!stops.isEmpty()) {
                values = new PrintStream("yut_values.txt");
                nextStop = stops.remove();
            }
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        Runtime.getRuntime().addShutdownHook(new Thread(YutProbe::save));
    }

    private static void save() {
        trace.write(records.array(), 0, records.position());
        trace.flush();
        records.clear();
    }

    static boolean at(int site, long value) {
        if (count++ == nextStop) {
            values.print(site);
            return true;
        }
        if (values != null || count > MOST_RECORDS) return false;
        records.putInt(site | (value < NO_NUMBER || value >= -NO_NUMBER ? NO_NUMBER : (int) value) << 12);
        if (!records.hasRemaining()) save();
        return false;
    }

    static boolean at(int site, Object value) {
        return at(site, value instanceof Integer ? (long) (Integer) value : NO_NUMBER);
    }

    static int then(boolean probe, int result) { return result; }
    static long then(boolean probe, long result) { return result; }
    static <T> T then(boolean probe, T result) { return result; }

    static boolean show(Object[] variables) {
        for (Object variable : variables) values.print("\t" + text(variable, 0));
        values.print("\n");
        values.flush();
        if (stops.isEmpty()) Runtime.getRuntime().halt(0);
        nextStop = stops.remove();
        return false;
    }

    private static String text(Object value, int depth) {
        if (value == null || value instanceof Number || value instanceof Boolean) return "" + value;
        if (value instanceof List) value = ((List<?>) value).toArray();
        boolean isArray = value.getClass().isArray();
        StringJoiner parts = isArray ? new StringJoiner(", ", "[", "]") : new StringJoiner(", ", "(", ")");
        try {
            if (depth > 2) return "?";
            for (int at = 0; isArray && at < Math.min(40, Array.getLength(value)); at++) {
                parts.add(text(Array.get(value, at), depth + 1));
            }
            for (Field field : value.getClass().getDeclaredFields()) {
                // A flag such as `visited` says nothing of which square this is.
                if (field.getType() == int.class && !Modifier.isStatic(field.getModifiers())) {
                    field.setAccessible(true);
                    parts.add("" + field.get(value));
                }
            }
        } catch (RuntimeException | IllegalAccessException error) {
            return "?";
        }
        return parts.toString();
    }
}
