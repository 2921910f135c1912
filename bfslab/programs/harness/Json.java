import java.lang.reflect.Array;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;

/** The JSON of a judge's arguments and results, which the JDK has no parser for. It reads only what we write. */
final class BfsLabJson {
    private final String text;
    private int at;

    private BfsLabJson(String text) {
        this.text = text;
    }

    /** Lists of lists and strings. A number stays text until its type is known. */
    static Object read(String text) {
        return new BfsLabJson(text).value();
    }

    private Object value() {
        int start = at;
        char first = text.charAt(at++);
        if (first == '"') return string();
        if (first != '[') {
            while (",]".indexOf(text.charAt(at)) < 0) at++;
            return text.substring(start, at);
        }
        List<Object> items = new ArrayList<>();
        while (text.charAt(at) != ']') {
            if (text.charAt(at) == ',') at++;
            items.add(value());
        }
        at++;
        return items;
    }

    private String string() {
        StringBuilder letters = new StringBuilder();
        for (char letter; (letter = text.charAt(at++)) != '"'; letters.append(letter)) {
            if (letter != '\\') continue;
            letter = text.charAt(at++);
            if (letter == 'u') letter = (char) Integer.parseInt(text.substring(at, at += 4), 16);
            else letter = "\b\f\n\r\t\"\\".charAt("bfnrt\"\\".indexOf(letter));
        }
        return letters.toString();
    }

    static Object as(Type kind, Object value) {
        if (kind instanceof ParameterizedType) {
            List<Object> items = new ArrayList<>();
            for (Object item : (List<?>) value) items.add(as(((ParameterizedType) kind).getActualTypeArguments()[0], item));
            return items;
        }
        Class<?> part = ((Class<?>) kind).getComponentType();
        if (part != null) {
            List<?> items = (List<?>) value;
            Object array = Array.newInstance(part, items.size());
            for (int i = 0; i < items.size(); i++) Array.set(array, i, as(part, items.get(i)));
            return array;
        }
        String word = (String) value;
        if (kind == String.class) return word;
        if (kind == char.class || kind == Character.class) return word.charAt(0);
        if (kind == long.class || kind == Long.class) return Long.valueOf(word);
        return Integer.valueOf(word);
    }

    static String written(Object value) {
        StringBuilder text = new StringBuilder();
        if (value instanceof CharSequence || value instanceof Character) {
            for (char letter : value.toString().toCharArray()) {
                boolean isPlain = letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
                text.append(isPlain ? String.valueOf(letter) : String.format("\\u%04x", (int) letter));
            }
            return "\"" + text + "\"";
        }
        if (value instanceof List) value = ((List<?>) value).toArray();
        if (value == null || !value.getClass().isArray()) return String.valueOf(value);
        for (int i = 0; i < Array.getLength(value); i++) text.append(i > 0 ? ", " : "").append(written(Array.get(value, i)));
        return "[" + text + "]";
    }
}
