import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;

/** Calls the function in the class that is named on each board. */
class BoardmathHarness {
    public static void main(String[] arguments) throws Exception {
        PrintStream out = System.out;
        Class<?> owner = Class.forName(arguments[0]);
        Method function = find(owner);
        boolean isStatic = Modifier.isStatic(function.getModifiers());
        out.println("#boardmath-answer ");
        for (String line : Files.readAllLines(Paths.get("boards.txt"))) {
            String[] numbers = line.split(" ");
            int side = Integer.parseInt(numbers[0]);
            int[][] board = new int[side][side];
            for (int cell = 0; cell < side * side; cell++) {
                board[cell / side][cell % side] = Integer.parseInt(numbers[cell + 1]);
            }
            try {
                Object rolls = function.invoke(isStatic ? null : create(owner), (Object) board);
                out.println("#boardmath-answer ".concat(String.valueOf(rolls)));
            } catch (InvocationTargetException thrown) {
                crash(thrown.getCause());
            }
        }
        System.exit(0);
    }

    private static Method find(Class<?> owner) throws NoSuchMethodException {
        for (Method method : owner.getDeclaredMethods()) {
            boolean isNamed = Arrays.asList("snakesAndLadders", "snakes_and_ladders").contains(method.getName());
            if (isNamed && Arrays.equals(method.getParameterTypes(), new Class<?>[] {int[][].class})) {
                method.setAccessible(true);
                return method;
            }
        }
        throw new NoSuchMethodException("snakesAndLadders(int[][])");
    }

    /** An inner class needs an object of the class around it. */
    private static Object create(Class<?> owner) throws ReflectiveOperationException {
        Class<?> outer = owner.getEnclosingClass();
        boolean isInner = outer != null && !Modifier.isStatic(owner.getModifiers());
        Constructor<?> constructor = isInner ? owner.getDeclaredConstructor(outer) : owner.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner ? constructor.newInstance(create(outer)) : constructor.newInstance();
    }

    /** Prints the exception with its first few frames, of those above the harness. */
    private static void crash(Throwable thrown) {
        StackTraceElement[] frames = thrown.getStackTrace();
        int shown = 0;
        while (shown < Math.min(frames.length, 6) && !frames[shown].getClassName().contains(".reflect.")) shown++;
        thrown.setStackTrace(Arrays.copyOf(frames, shown));
        thrown.printStackTrace();
        System.exit(1);
    }
}
