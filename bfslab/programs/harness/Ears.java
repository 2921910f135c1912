import java.io.FileOutputStream;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Writes what heard/events.py reads. An instance listens to one collection. The library's classes are
 * named in full, since a student's may have the same names.
 */
final class BfsLabEars {
    interface Heard {
        BfsLabEars bfsLabEars();
    }

    private static final int MOST_NUMBERS = Integer.getInteger("bfslab.numbers"), MOST_LETTERS = 20;
    private static final Pattern NUMBER = Pattern.compile("-?[0-9]{1,15}");
    private static final String[] WINDOW = System.getenv("BFS_LAB_WINDOW").split(" ");
    private static final int MOST = Integer.parseInt(WINDOW[0]), FIRST = Integer.parseInt(WINDOW[1]);
    private static final int EACH = Integer.parseInt(WINDOW[2]), KEPT = -1;
    private static final int[] times = new int[Integer.getInteger("bfslab.sites")];
    private static final StringBuilder unwritten = new StringBuilder();
    private static final java.util.Map<Object, BfsLabEars> owners = new java.util.IdentityHashMap<>();
    private static final java.util.Map<Class<?>, java.util.List<Field>> fields = new java.util.HashMap<>();
    private static long count;
    private static int made, ticks, calling = 1, caller;

    static {
        for (int i = 3; i < WINDOW.length; i++) times[Integer.parseInt(WINDOW[i])] = KEPT;
        Runtime.getRuntime().addShutdownHook(new Thread() {
            public void run() { flush(); }
        });
    }

    private final int number = made++;
    private int size, line; // no line is told of the calls within a hand-made queue
    private java.util.Iterator<?> layer;
    private Object front;
    boolean busy; // offer calls add, and that is one push

    // ---- Sites

    static void heard(int site) { if (wants(site)) write("@ " + site); }
    static boolean heard(int site, int step, boolean value) { if (wants(site)) say(site, value); return value; }
    static byte heard(int site, int step, byte value) { if (wants(site)) say(site, value + step); return value; }
    static short heard(int site, int step, short value) { if (wants(site)) say(site, value + step); return value; }
    static int heard(int site, int step, int value) { if (wants(site)) say(site, value + step); return value; }
    static long heard(int site, int step, long value) { if (wants(site)) say(site, value + step); return value; }
    static char heard(int site, int step, char value) { if (wants(site)) say(site, (char) (value + step)); return value; }
    static float heard(int site, int step, float value) { if (wants(site)) say(site, value + step); return value; }
    static double heard(int site, int step, double value) { if (wants(site)) say(site, value + step); return value; }

    static <T> T heard(int site, int step, T value) {
        if (wants(site)) say(site, step != 0 && value instanceof Number ? (Object) (((Number) value).longValue() + step) : value);
        return value;
    }

    /** Before a call from this line. It gives a site that is none. */
    static int at(int line) {
        calling = line;
        return -1;
    }

    static int enter(int site) {
        heard(site);
        int outer = caller;
        caller = calling;
        return outer;
    }

    static void leave(int site, int outer) {
        calling = caller;
        caller = outer;
        heard(site);
    }

    private static boolean wants(int site) {
        if (++ticks % 65536 == 0) flush(); // a loop that never ends may have fallen silent
        if (site < 0) return false;
        if (times[site] == KEPT) return count++ < MOST;
        return count >= FIRST && times[site] < EACH && ++times[site] > 0;
    }

    private static void say(int site, Object value) {
        String text;
        if (value instanceof Character && (Character) value < ' ') text = " " + (int) (Character) value;
        else if (value instanceof Character || value instanceof String) text = " '" + letters(value.toString()) + "'";
        else if (value instanceof Boolean || value instanceof Number) text = " " + value;
        else text = isSmall(value) ? numbersOf(value) : "";
        write("@ " + site + (value instanceof Double || value instanceof Float ? text.replace("Infinity", "inf") : text));
    }

    private static String letters(String text) {
        char[] letters = text.substring(0, Math.min(text.length(), MOST_LETTERS)).toCharArray();
        for (int i = 0; i < letters.length; i++) if (letters[i] < ' ' || letters[i] > '~') letters[i] = '?';
        return new String(letters);
    }

    /** Whether it could be a place, and is no table or queue. */
    private static boolean isSmall(Object value) {
        if (value instanceof java.util.Collection) {
            java.util.Collection<?> items = (java.util.Collection<?>) value;
            return value instanceof java.util.List && items.size() <= MOST_NUMBERS && isSmall(items.toArray());
        }
        if (value == null || !value.getClass().isArray()) return true;
        int length = Array.getLength(value);
        return length > 0 && length <= MOST_NUMBERS && Array.get(value, 0) instanceof Number;
    }

    // ---- The library's collections

    /** Before a method is called on it. */
    static <T> T on(int line, T items) {
        if (items instanceof Heard) ((Heard) items).bfsLabEars().line = line;
        calling = line;
        return items;
    }

    /** The ears are null while the collection is still being made. */
    static boolean begins(BfsLabEars ears, java.util.Collection<?> items) {
        if (ears == null || ears.busy || ears.line == 0 || (count >= MOST && count >= FIRST)) return false;
        ears.catchUp(items);
        return ears.busy = true;
    }

    /** With what was pushed, or else the method's result. */
    void ends(java.util.Collection<?> items, char sign, Object item) {
        if (sign == '=') catchUp(items);
        else if (sign == 'x') tell(sign, null);
        else if (sign == '+' || sign == '^' || item != null) tell(sign, item);
        size = items.size();
    }

    /** Tells of the items that came in some other way, such as through a constructor. */
    private void catchUp(java.util.Collection<?> items) {
        if (items.size() == size) return;
        if (items.size() < size || items instanceof java.util.PriorityQueue) {
            if (size > 0) tell('x', null);
            size = 0;
        }
        int index = 0;
        for (Object item : items) if (index++ >= size) tell('=', item);
        size = items.size();
    }

    /** Before a loop over a layer, whose rounds are its pops. */
    static <T> T each(int line, T items) {
        if (on(line, items) instanceof Heard) {
            BfsLabEars ears = ((Heard) items).bfsLabEars();
            ears.catchUp((java.util.Collection<?>) items);
            ears.layer = java.util.Arrays.asList(((java.util.Collection<?>) items).toArray()).iterator();
        }
        return items;
    }

    static void next(int line, Object items) {
        BfsLabEars ears = on(line, items) instanceof Heard ? ((Heard) items).bfsLabEars() : null;
        if (ears != null && ears.layer != null && ears.layer.hasNext()) ears.tell('<', ears.layer.next());
    }

    // ---- Queues that are made by hand

    /** A pop that gives nothing takes what was last looked at. */
    static void own(Object owner, char sign, Object... parts) {
        if (!owners.containsKey(owner)) owners.put(owner, new BfsLabEars());
        BfsLabEars ears = owners.get(owner);
        ears.line = calling;
        if (sign == '?') ears.front = parts;
        ears.tell(sign, parts.length > 0 || sign == 'x' ? parts : ears.front);
    }

    static <T> T given(Object owner, char sign, T item) {
        if (item != null) own(owner, sign, new Object[] {item});
        return item;
    }

    // ---- Writing

    private void tell(char sign, Object item) {
        if (count++ < MOST) write(sign + " " + number + " " + line + " " + caller + numbersOf(item));
    }

    private static synchronized void write(String line) {
        if (unwritten.append(line + "\n").length() > 65536) flush();
    }

    private static synchronized void flush() {
        if (unwritten.length() == 0) return;
        try (FileOutputStream file = new FileOutputStream(System.getProperty("bfslab.heard"), true)) {
            file.write(unwritten.toString().getBytes("UTF-8"));
            unwritten.setLength(0);
        } catch (java.io.IOException error) {
            throw new IllegalStateException(error);
        }
    }

    private static String numbersOf(Object item) {
        java.util.List<Object> numbers = new java.util.ArrayList<>();
        try {
            gather(item, numbers, 4);
        } catch (ReflectiveOperationException error) {
            throw new IllegalStateException(error);
        }
        StringBuilder text = new StringBuilder();
        for (Object each : numbers) text.append(' ').append(each);
        return text.toString();
    }

    private static void gather(Object item, java.util.List<Object> numbers, int depth)
            throws ReflectiveOperationException {
        if (item == null || depth < 0 || numbers.size() == MOST_NUMBERS) return;
        if (item instanceof Number) {
            numbers.add(((Number) item).longValue());
        } else if (item instanceof Boolean) {
            numbers.add((Boolean) item ? 1 : 0);
        } else if (item instanceof String) {
            for (Matcher found = NUMBER.matcher((String) item); found.find(); ) {
                gather(Long.valueOf(found.group()), numbers, 0);
            }
        } else {
            for (Object part : partsOf(item)) gather(part, numbers, depth - 1);
        }
    }

    private static java.util.List<Object> partsOf(Object item) throws ReflectiveOperationException {
        java.util.List<Object> parts = new java.util.ArrayList<>();
        if (item.getClass().isArray()) {
            for (int i = 0; i < Math.min(Array.getLength(item), MOST_NUMBERS); i++) parts.add(Array.get(item, i));
        } else if (item instanceof java.util.Collection) {
            for (Object part : (java.util.Collection<?>) item) if (parts.add(part) && parts.size() == MOST_NUMBERS) break;
        } else if (item instanceof java.util.Map.Entry) {
            parts.add(((java.util.Map.Entry<?, ?>) item).getKey());
            parts.add(((java.util.Map.Entry<?, ?>) item).getValue());
        } else {
            for (Field field : fieldsOf(item.getClass())) parts.add(field.get(item));
        }
        return parts;
    }

    /** Without the links to others of its kind, such as a parent, which change while it waits. */
    private static java.util.List<Field> fieldsOf(Class<?> whole) {
        if (fields.containsKey(whole)) return fields.get(whole);
        java.util.List<Field> found = new java.util.ArrayList<>();
        for (Class<?> kind = whole; kind != null; kind = kind.getSuperclass()) {
            boolean own = kind.getClassLoader() != null; // of the library's, such as Point, only what is public
            for (Field field : kind.getDeclaredFields()) {
                int modifiers = field.getModifiers();
                if (field.isSynthetic() || Modifier.isStatic(modifiers) || field.getType() == kind) continue;
                if (own) field.setAccessible(true);
                if (own || Modifier.isPublic(modifiers)) found.add(field);
            }
        }
        fields.put(whole, found);
        return found;
    }
}
