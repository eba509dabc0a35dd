package dev.trufflelox.runtime.objects;

import com.oracle.truffle.api.CompilerDirectives;
import com.oracle.truffle.api.CompilerDirectives.TruffleBoundary;
import com.oracle.truffle.api.dsl.Bind;
import com.oracle.truffle.api.dsl.Cached;
import com.oracle.truffle.api.dsl.Cached.Shared;
import com.oracle.truffle.api.exception.AbstractTruffleException;
import com.oracle.truffle.api.interop.InteropLibrary;
import com.oracle.truffle.api.interop.UnknownIdentifierException;
import com.oracle.truffle.api.library.ExportLibrary;
import com.oracle.truffle.api.library.ExportMessage;
import com.oracle.truffle.api.nodes.Node;
import dev.trufflelox.runtime.values.Display;
import dev.trufflelox.runtime.values.Language;
import dev.trufflelox.runtime.values.LoxCallable;
import dev.trufflelox.runtime.values.LoxObject;
import dev.trufflelox.runtime.values.Members;
import dev.trufflelox.runtime.values.Nil;
import dev.trufflelox.runtime.values.ToLoxNode;
import dev.trufflelox.runtime.values.Type;
import dev.trufflelox.tables.OrderedSwissMap;
import dev.trufflelox.tables.Symbol;
import java.util.Arrays;
import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An instance of a class. It stores its fields by location, and its {@link Shape} says which name
 * is where. {@link Fields} is the slow path that goes by name.
 *
 * <p>An inline cache passes the location as a constant. Partial evaluation then folds each {@code
 * switch} below to one case, so a field of Lox costs what a field of Java does.
 *
 * <p>Each field is a pair of a reference and a number, and a null reference means that the number
 * is the value. So numbers are unboxed, yet a field that changes its type keeps its shape. The
 * first fields are in the object itself, in the smallest subclass that has room for those that the
 * class's methods assign. The rest spill into arrays.
 */
@ExportLibrary(InteropLibrary.class)
public sealed class LoxInstance extends LoxObject {
  public static final Type TYPE = Type.withProperties("instance");

  /** Locations below this are in the object itself. */
  static final int FIRST_SPILLED = 8;

  private static final int FIRST_SPILL_CAPACITY = 4;

  private final LoxClass loxClass;
  private Shape shape;
  private @Nullable Object reference0;
  private @Nullable Object reference1;
  private double number0;
  private double number1;
  private @Nullable Object @Nullable [] spilledReferences;
  private double @Nullable [] spilledNumbers;

  /** For rethrowing with the first trace. It fits in the object's padding, so it costs nothing. */
  private @Nullable AbstractTruffleException origin;

  private static sealed class Four extends LoxInstance {
    @Nullable Object reference2;
    @Nullable Object reference3;
    double number2;
    double number3;

    Four(LoxClass loxClass, Shape shape) {
      super(loxClass, shape);
    }
  }

  private static sealed class Six extends Four {
    @Nullable Object reference4;
    @Nullable Object reference5;
    double number4;
    double number5;

    Six(LoxClass loxClass, Shape shape) {
      super(loxClass, shape);
    }
  }

  private static final class Eight extends Six {
    @Nullable Object reference6;
    @Nullable Object reference7;
    double number6;
    double number7;

    Eight(LoxClass loxClass, Shape shape) {
      super(loxClass, shape);
    }
  }

  private LoxInstance(LoxClass loxClass, Shape shape) {
    this.loxClass = loxClass;
    this.shape = shape;
  }

  /** The number of inline fields in the subclass that best fits so many. */
  static int inlineFieldsFor(int expectedFields) {
    // A class that assigns no field itself is a record for others to fill in.
    return expectedFields == 0 ? 4 : Math.min(FIRST_SPILLED, (expectedFields + 1) / 2 * 2);
  }

  static LoxInstance allocate(LoxClass loxClass, Shape root) {
    return switch (root.inlineFields()) {
      case 2 -> new LoxInstance(loxClass, root);
      case 4 -> new Four(loxClass, root);
      case 6 -> new Six(loxClass, root);
      default -> new Eight(loxClass, root);
    };
  }

  public final LoxClass loxClass() {
    return loxClass;
  }

  public final Shape shape() {
    return shape;
  }

  /** Whether it keeps its fields in a table of its own. The compiler is told that this is rare. */
  public final boolean isDictionary() {
    return CompilerDirectives.injectBranchProbability(
        CompilerDirectives.SLOWPATH_PROBABILITY, shape == Shape.DICTIONARY);
  }

  /** The exception that first threw this, or null if it has never been caught. */
  public final @Nullable AbstractTruffleException origin() {
    return origin;
  }

  public final void setOrigin(AbstractTruffleException origin) {
    this.origin = origin;
  }

  /** Null if the field holds a number. */
  @SuppressWarnings("NullAway") // A shape with a spilled location implies the arrays.
  public final @Nullable Object reference(int location) {
    return switch (location) {
      case 0 -> reference0;
      case 1 -> reference1;
      case 2 -> ((Four) this).reference2;
      case 3 -> ((Four) this).reference3;
      case 4 -> ((Six) this).reference4;
      case 5 -> ((Six) this).reference5;
      case 6 -> ((Eight) this).reference6;
      case 7 -> ((Eight) this).reference7;
      default -> spilledReferences[location - FIRST_SPILLED];
    };
  }

  @SuppressWarnings("NullAway")
  public final double number(int location) {
    return switch (location) {
      case 0 -> number0;
      case 1 -> number1;
      case 2 -> ((Four) this).number2;
      case 3 -> ((Four) this).number3;
      case 4 -> ((Six) this).number4;
      case 5 -> ((Six) this).number5;
      case 6 -> ((Eight) this).number6;
      case 7 -> ((Eight) this).number7;
      default -> spilledNumbers[location - FIRST_SPILLED];
    };
  }

  @SuppressWarnings("NullAway")
  public final void setReference(int location, @Nullable Object value) {
    switch (location) {
      case 0 -> reference0 = value;
      case 1 -> reference1 = value;
      case 2 -> ((Four) this).reference2 = value;
      case 3 -> ((Four) this).reference3 = value;
      case 4 -> ((Six) this).reference4 = value;
      case 5 -> ((Six) this).reference5 = value;
      case 6 -> ((Eight) this).reference6 = value;
      case 7 -> ((Eight) this).reference7 = value;
      default -> spilledReferences[location - FIRST_SPILLED] = value;
    }
  }

  @SuppressWarnings("NullAway")
  public final void setNumber(int location, double value) {
    setReference(location, null);
    switch (location) {
      case 0 -> number0 = value;
      case 1 -> number1 = value;
      case 2 -> ((Four) this).number2 = value;
      case 3 -> ((Four) this).number3 = value;
      case 4 -> ((Six) this).number4 = value;
      case 5 -> ((Six) this).number5 = value;
      case 6 -> ((Eight) this).number6 = value;
      case 7 -> ((Eight) this).number7 = value;
      default -> spilledNumbers[location - FIRST_SPILLED] = value;
    }
  }

  public final Object get(int location) {
    Object reference = reference(location);
    return reference == null ? number(location) : reference;
  }

  public final void set(int location, Object value) {
    if (value instanceof Double number) {
      setNumber(location, number);
    } else {
      setReference(location, value);
    }
  }

  /** Moves to a child of the current shape, making room for the child's new field. */
  public final void extend(Shape child) {
    int spilled = child.lastLocation() - FIRST_SPILLED;
    if (spilled == 0) {
      spilledReferences = new Object[FIRST_SPILL_CAPACITY];
      spilledNumbers = new double[FIRST_SPILL_CAPACITY];
    } else if (spilled >= FIRST_SPILL_CAPACITY && (spilled & (spilled - 1)) == 0) {
      growSpill(spilled * 2);
    }
    shape = child;
  }

  @TruffleBoundary
  private void growSpill(int capacity) {
    spilledReferences = Arrays.copyOf(Objects.requireNonNull(spilledReferences), capacity);
    spilledNumbers = Arrays.copyOf(Objects.requireNonNull(spilledNumbers), capacity);
  }

  /** The fields of a dictionary, which the instance turns into if it is not one yet. */
  @SuppressWarnings("unchecked")
  final Map<Symbol, Object> dictionary() {
    if (shape != Shape.DICTIONARY) {
      Map<Symbol, Object> table = new OrderedSwissMap<>();
      for (Symbol name : shape.names()) {
        int location = shape.locationOf(name);
        table.put(name, get(location));
        setReference(location, null);
      }
      shape = Shape.DICTIONARY;
      spilledReferences = null;
      spilledNumbers = null;
      reference0 = table;
    }
    return (Map<Symbol, Object>) Objects.requireNonNull(reference0);
  }

  // As a value.

  @Override
  public final String toString() {
    return loxClass.name() + " instance";
  }

  @Override
  public final Type type() {
    return TYPE;
  }

  @Override
  public final @Nullable LoxCallable toStringMethod() {
    return loxClass.instanceToString();
  }

  @Override
  protected final void display(Display display) {
    Object message = errorMessage();
    if (message != null) {
      display.labelled(this, loxClass.name(), message);
    } else {
      display.text(loxClass.layout().isError() ? loxClass.name() : toString());
    }
  }

  /** Null unless this is an {@code Error} that has a message. */
  private @Nullable Object errorMessage() {
    ClassLayout layout = loxClass.layout();
    Object message = layout.isError() ? Fields.get(this, layout.messageField()) : null;
    return message == Nil.NIL ? null : message;
  }

  @Override
  protected final @Nullable Object findMember(Symbol name) {
    return Fields.member(this, name);
  }

  @Override
  protected final Collection<Symbol> fieldNames() {
    return Fields.names(this);
  }

  @Override
  protected final Collection<Symbol> methodNames() {
    return loxClass.layout().methodNames();
  }

  @Override
  protected final Object uncaughtMessage() {
    return Objects.requireNonNullElse(errorMessage(), this);
  }

  // Interop: fields can be written, added and removed.

  @Override
  @ExportMessage
  public final Object getMetaObject() {
    return loxClass;
  }

  /** A method counts too: as in Lox, a field of its name then hides it. */
  @ExportMessage
  final boolean isMemberModifiable(String name, @Cached @Shared Members.FindNode find) {
    return find.execute(this, name) != null;
  }

  @ExportMessage
  final boolean isMemberInsertable(String name, @Cached @Shared Members.FindNode find) {
    return find.execute(this, name) == null;
  }

  @ExportMessage
  final void writeMember(String name, Object value, @Cached ToLoxNode toLox) {
    Fields.setComputed(this, Language.get(toLox).intern(name), toLox.execute(value));
  }

  @ExportMessage
  final boolean isMemberRemovable(String name, @Cached @Shared Members.FindNode find) {
    Object member = find.execute(this, name);
    return member != null && !Members.isMethod(member);
  }

  @ExportMessage
  final void removeMember(String name, @Bind Node node) throws UnknownIdentifierException {
    if (!Fields.delete(this, Language.get(node).intern(name))) {
      throw UnknownIdentifierException.create(name);
    }
  }
}
