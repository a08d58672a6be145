package faultline;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jacoco.core.internal.flow.ClassProbesAdapter;
import org.jacoco.core.internal.flow.ClassProbesVisitor;
import org.jacoco.core.internal.flow.IFrame;
import org.jacoco.core.internal.flow.LabelInfo;
import org.jacoco.core.internal.flow.MethodProbesVisitor;
import org.jacoco.core.internal.instr.InstrSupport;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;

/**
 * The lines that each of a class's probes proves to have run. JaCoCo's own analysis works this out anew for each
 * report, which for a report per test would take far longer than the tests.
 */
final class ProbeLines extends ClassProbesVisitor {
    /** Code on one line that can be entered from one place only, unless a probe lies between. */
    private static final class Stretch {
        int line;
        Stretch before;
    }

    private final Map<Integer, Stretch> ends = new HashMap<>();
    final BitSet staticInitialiserProbes = new BitSet();

    ProbeLines(byte[] bytes) {
        InstrSupport.classReaderFor(bytes).accept(new ClassProbesAdapter(this, false), 0);
    }

    void addLines(int probe, BitSet lines) {
        Stretch stretch = ends.get(probe);
        // The bound is for loops in code that cannot be reached.
        for (int steps = 0; stretch != null && steps < 65536; stretch = stretch.before, steps++)
            lines.set(stretch.line);
    }

    @Override
    public void visitTotalProbeCount(int count) {}

    @Override
    public MethodProbesVisitor visitMethod(int access, String name, String descriptor, String sign, String[] thrown) {
        return (access & Opcodes.ACC_BRIDGE) != 0 ? null : new Method(name.equals("<clinit>"));
    }

    private final class Method extends MethodProbesVisitor {
        private final boolean isStaticInitialiser;
        private final Map<Label, Stretch> labelled = new HashMap<>();
        private final Map<Label, Stretch> jumps = new HashMap<>();
        private Stretch current = new Stretch();
        private int line;

        Method(boolean isStaticInitialiser) {
            this.isStaticInitialiser = isStaticInitialiser;
        }

        @Override
        public void visitLabel(Label label) {
            Stretch next = new Stretch();
            next.line = line;
            next.before = LabelInfo.isSuccessor(label) ? current : null;
            labelled.put(label, current = next);
        }

        @Override
        public void visitLineNumber(int number, Label start) {
            current.line = line = number;
        }

        @Override
        public void visitProbe(int probe) {
            end(probe);
            current = null;
        }

        @Override
        public void visitInsnWithProbe(int opcode, int probe) {
            end(probe);
        }

        @Override
        public void visitJumpInsn(int opcode, Label target) {
            jumps.put(target, current);
        }

        @Override
        public void visitJumpInsnWithProbe(int opcode, Label target, int probe, IFrame frame) {
            end(probe);
        }

        @Override
        public void visitTableSwitchInsn(int min, int max, Label otherwise, Label... targets) {
            branchTo(otherwise, targets);
        }

        @Override
        public void visitLookupSwitchInsn(Label otherwise, int[] keys, Label[] targets) {
            branchTo(otherwise, targets);
        }

        @Override
        public void visitTableSwitchInsnWithProbes(int min, int max, Label otherwise, Label[] targets, IFrame frame) {
            branchTo(otherwise, targets);
        }

        @Override
        public void visitLookupSwitchInsnWithProbes(Label otherwise, int[] keys, Label[] targets, IFrame frame) {
            branchTo(otherwise, targets);
        }

        @Override
        public void visitEnd() {
            jumps.forEach((target, source) -> labelled.get(target).before = source);
        }

        private void branchTo(Label otherwise, Label[] targets) {
            for (int index = -1; index < targets.length; index++) {
                Label target = index < 0 ? otherwise : targets[index];
                if (LabelInfo.isMultiTarget(target))
                    end(LabelInfo.getProbeId(target));
                else
                    jumps.put(target, current);
            }
        }

        private void end(int probe) {
            ends.put(probe, current);
            staticInitialiserProbes.set(probe, isStaticInitialiser);
        }
    }
}
