import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;

/**
 * Sends the files that a program opens to its working folder, as workplace.py describes. Each method takes a
 * name, a File or a Path, and gives one of the same kind. Anything else, such as a stream, passes unchanged.
 */
final class BfsLabFiles {
    static <T> T read(T file) {
        return ours(file, false);
    }

    /** A Scanner takes a string for the text itself. */
    static <T> T scanned(T source) {
        return source instanceof String ? source : read(source);
    }

    static <T> T written(T file) {
        return ours(file, true);
    }

    /** For a program that has seen the student's file to be there. */
    static <T> T existing(T file) {
        T own = written(file);
        if (own != file) append(own.toString(), "");
        return own;
    }

    @SuppressWarnings("unchecked")
    private static <T> T ours(T file, boolean writes) {
        if (!(file instanceof String || file instanceof File || file instanceof java.nio.file.Path)) return file;
        String path = file.toString().replace('\\', '/'), name = path.substring(path.lastIndexOf('/') + 1);
        if (path.equals("/dev/stdin")) { // Windows lacks it
            name = "input.txt";
        } else if (path.startsWith("/dev/")) {
            return file;
        } else {
            append(".opened", name + "\n");
            // A Java with an ASCII locale can't open any other name.
            name = name.replaceAll("[^ -~]", "_");
            if (!writes && !name.startsWith("out") && !new File(name).exists()) name = "input.txt";
        }
        return (T) (file instanceof String ? name : file instanceof File ? new File(name) : new File(name).toPath());
    }

    private static void append(String name, String text) {
        try (FileOutputStream file = new FileOutputStream(name, true)) {
            file.write(text.getBytes("UTF-8"));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
