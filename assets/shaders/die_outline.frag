#version 330
// The slightly larger solid behind each die.

out vec4 colour;

void main() {
    colour = vec4(0.05, 0.04, 0.11, 1.0);
}
