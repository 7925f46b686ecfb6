#pragma once

#include <memory>

namespace terrace {

/// Whether `pointer` may be written through without any copy seeing it.
template <typename T>
bool isSoleOwner(const std::shared_ptr<T>& pointer)
{
    if (pointer.use_count() != 1)
        return false;
    // Counting through a copy orders our writes after the reads of a thread that has just let go.
    return std::shared_ptr<T>(pointer).use_count() == 2;
}

/// Makes `pointer` safe to write through, creating or copying its value where needed.
template <typename T>
T& detach(std::shared_ptr<T>& pointer)
{
    if (!pointer)
        pointer = std::make_shared<T>();
    else if (!isSoleOwner(pointer))
        pointer = std::make_shared<T>(*pointer);
    return *pointer;
}

/// A value whose copies share it until one of them is edited.
template <typename T>
class Shared {
public:
    Shared() = default;
    Shared(T value) // NOLINT(google-explicit-constructor): it stands in for a T.
        : m_value(std::make_shared<T>(std::move(value)))
    {
    }

    const T& operator*() const
    {
        static const T empty{};
        return m_value ? *m_value : empty;
    }
    const T* operator->() const { return &**this; }

    /// The reference is good until this is next copied.
    T& edit() { return detach(m_value); }

    bool sharesWith(const Shared& other) const { return m_value == other.m_value; }
    bool operator==(const Shared& other) const { return sharesWith(other) || **this == *other; }

private:
    std::shared_ptr<T> m_value;
};

} // namespace terrace
