"""The standard that every scenario meets, and the scaffold that starts one."""
