// Corrects japicmp's findings, since it takes sealed types for open ones and unexported supertypes for part of the API.
// The "compatible" profile runs it.

import static japicmp.model.JApiCompatibilityChangeType.*

import japicmp.model.JApiCompatibilityChange
import javassist.CtClass
import javassist.Modifier

static boolean isVisible(member) {
    return member.modifiers & (Modifier.PUBLIC | Modifier.PROTECTED)
}

/** Tells whether a game can name this type after "extends" or "implements". */
static boolean isOpen(CtClass type) {
    if (Modifier.isFinal(type.modifiers) || type.classFile2.getAttribute('PermittedSubclasses') != null) return false
    return type.isInterface() || type.declaredConstructors.any { isVisible(it) }
}

/** Lists the methods and fields that a game can use, inherited ones too. */
static List<String> members(CtClass type) {
    return [*type.methods, *type.fields].findAll { isVisible(it) }.collect { it.name + it.signature }
}

static List<String> superclasses(CtClass type) {
    return type.superclass == null ? [] : [type.superclass.name] + superclasses(type.superclass)
}

def newAbstractMethod = [
    METHOD_ADDED_TO_INTERFACE,
    METHOD_ABSTRACT_ADDED_TO_CLASS,
    METHOD_ABSTRACT_ADDED_IN_SUPERCLASS,
    METHOD_ABSTRACT_ADDED_IN_IMPLEMENTED_INTERFACE
]
def isUnexported = { String name -> name ==~ /dev\.karakuri\.(.*\.)?internal\..*/ }
def kept = jApiClasses.findAll { it.oldClass.present && it.newClass.present }
def open = kept.collect { it.oldClass.get() }.findAll { isOpen(it) }

for (type in kept) {
    CtClass released = type.oldClass.get(), current = type.newClass.get()
    if (isOpen(released) && !isOpen(current)) {
        type.compatibilityChanges << new JApiCompatibilityChange(CLASS_NOW_NOT_EXTENDABLE)
    }

    // A new abstract method breaks only a game that implements the type, be it through a subtype that is not sealed.
    if (!open.any { it.subtypeOf(released) }) {
        for (element in [type, type.superclass, *type.interfaces, *type.methods]) {
            element.compatibilityChanges.removeIf { it.type in newAbstractMethod }
        }
    }

    // An unexported supertype may be renamed or go, as long as all that it passed on is still there.
    if (members(current).containsAll(members(released))
            && superclasses(current).containsAll(superclasses(released).findAll { !isUnexported(it) })) {
        type.interfaces.findAll { isUnexported(it.fullyQualifiedName) }.each { it.compatibilityChanges.clear() }
        if (superclasses(released).any(isUnexported)) {
            for (element in [type, type.superclass]) {
                element.compatibilityChanges.removeIf { it.type in [SUPERCLASS_REMOVED, SUPERCLASS_MODIFIED_INCOMPATIBLE] }
            }
        }
    }
}
return jApiClasses
