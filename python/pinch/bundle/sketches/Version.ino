// Prints the library's version. pinch.h describes each call of this bundle.
#include <pinch.h>

void setup()
{
    Serial.begin(115200);
    Serial.print("pinch ");
    Serial.println(pinch_version());
    Serial.println("done");
}

void loop() {}
