package faultline;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jacoco.core.analysis.Analyzer;
import org.jacoco.core.analysis.ICounter;
import org.jacoco.core.data.ExecutionData;
import org.jacoco.core.data.ExecutionDataReader;
import org.jacoco.core.data.ExecutionDataStore;

/** Turns the JaCoCo sessions in a job folder into LCOV, with a test name for each. */
public final class Converter {
    private static final class Measured {
        String file;
        ProbeLines probes;
        final BitSet coverable = new BitSet();
        final BitSet staticLines = new BitSet();
    }

    private final Path job;
    private final Map<Long, Measured> classes = new HashMap<>();
    private String context;

    private Converter(Path job) {
        this.job = job;
    }

    public static void main(String[] arguments) throws IOException {
        Converter converter = new Converter(Paths.get(arguments[0]));
        converter.readClasses();
        try (Writer out = Files.newBufferedWriter(converter.job.resolve("tests.info"))) {
            converter.write(out);
        }
    }

    private List<Path> filesEndingIn(String ending) throws IOException {
        try (Stream<Path> paths = Files.walk(job)) {
            return paths.filter(path -> path.toString().endsWith(ending)).collect(Collectors.toList());
        }
    }

    /** These are the very classes that ran, as JaCoCo's agent saved them. */
    private void readClasses() throws IOException {
        Set<String> sources = new HashSet<>(Files.readAllLines(job.resolve("sources")));
        for (Path path : filesEndingIn(".class")) {
            String outermost = path.getFileName().toString().split("[$.]")[0];
            if (outermost.endsWith("Test") && !sources.contains(outermost + ".java"))
                continue;
            byte[] bytes = Files.readAllBytes(path);
            new Analyzer(new ExecutionDataStore(), type -> {
                if (!sources.contains(type.getSourceFileName()))
                    return;
                Measured measured = new Measured();
                measured.file = (type.getPackageName() + "/" + type.getSourceFileName()).replaceFirst("^/", "");
                measured.probes = new ProbeLines(bytes);
                for (int line = Math.max(1, type.getFirstLine()); line <= type.getLastLine(); line++)
                    measured.coverable.set(line, type.getLine(line).getStatus() != ICounter.EMPTY);
                classes.put(type.getId(), measured);
            }).analyzeClass(bytes, path.toString());
        }
    }

    private void forEachRecord(BiConsumer<Measured, boolean[]> visit) throws IOException {
        for (Path path : filesEndingIn(".exec")) {
            try (InputStream stream = new BufferedInputStream(Files.newInputStream(path))) {
                ExecutionDataReader reader = new ExecutionDataReader(stream);
                reader.setSessionInfoVisitor(session -> context = session.getId());
                reader.setExecutionDataVisitor((ExecutionData data) -> {
                    if (classes.containsKey(data.getId()))
                        visit.accept(classes.get(data.getId()), data.getProbes());
                });
                reader.read();
            } catch (EOFException killedWhileWriting) {
                continue;
            }
        }
    }

    private void write(Writer out) throws IOException {
        for (Measured measured : classes.values())
            writeSection(out, "", measured, measured.coverable, 0);
        // A static initialiser runs once, but every test that uses the class depends on it.
        forEachRecord((measured, hits) -> measured.probes.staticInitialiserProbes.stream()
            .filter(probe -> hits[probe])
            .forEach(probe -> measured.probes.addLines(probe, measured.staticLines)));
        forEachRecord((measured, hits) -> {
            BitSet lines = (BitSet) measured.staticLines.clone();
            for (int probe = 0; probe < hits.length; probe++) {
                if (hits[probe])
                    measured.probes.addLines(probe, lines);
            }
            lines.and(measured.coverable);
            writeSection(out, context, measured, lines, 1);
        });
    }

    private static void writeSection(Writer out, String test, Measured measured, BitSet lines, int count) {
        StringBuilder text = new StringBuilder("TN:").append(test).append("\nSF:").append(measured.file).append('\n');
        for (int line = lines.nextSetBit(0); line >= 0; line = lines.nextSetBit(line + 1))
            text.append("DA:").append(line).append(',').append(count).append('\n');
        try {
            // A test's name may hold half of a surrogate pair, which the writer would refuse.
            out.write(new String(text.append("end_of_record\n").toString().getBytes("UTF-8"), "UTF-8"));
        } catch (IOException error) {
            throw new java.io.UncheckedIOException(error);
        }
    }
}
