// Stands in for a program that links Qt statically, which no distribution ships: it holds the name of the interface of
// Qt's platform plugins, as each such program does.
#include <stdio.h>

int main(void) {
    puts("org.qt-project.Qt.QPA.QPlatformIntegrationFactoryInterface.5.3");
    return getchar();
}
