using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

namespace Terrace.Core
{
    /// <summary>Sets the fields of a game's own objects from the "fields" of a thing.</summary>
    public static class Fields
    {
        /// <summary>Gives what only the engine can, such as a colour or another object; null for all else.</summary>
        public delegate object Converter(Json field, Type type);

        const BindingFlags Members = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;

        /// <summary>
        /// Sets those that are public or have a SerializeField. Names match whatever their letter case, spaces and
        /// underscores. A value that doesn't fit its field is left out.
        /// </summary>
        public static void Fill(object target, Json fields, Converter convert)
        {
            for (Type type = target.GetType(); type != null; type = type.BaseType)
            {
                foreach (FieldInfo member in type.GetFields(Members | BindingFlags.DeclaredOnly).Where(IsStored))
                {
                    string key = fields.Keys.FirstOrDefault(name => Plain(name) == Plain(member.Name));
                    object value = key == null ? null : ValueOf(fields[key], member.FieldType, convert);
                    if (value != null)
                        member.SetValue(target, value);
                }
            }
        }

        /// <summary>A class's members become "outer.inner", and a list's items "list.0" and so on.</summary>
        public static IEnumerable<KeyValuePair<string, string>> Flatten(Json value, string key = "")
        {
            string prefix = key == "" ? "" : key + ".";
            if (value.IsObject)
                return value.Keys.SelectMany(name => Flatten(value[name], prefix + name));
            var own = new[] { new KeyValuePair<string, string>(key, string.Join(",", value.Map(item => item.Text)) + value.Text) };
            IEnumerable<KeyValuePair<string, string>> items = Enumerable.Range(0, value.Count)
                .SelectMany(index => Flatten(value[index], FormattableString.Invariant($"{prefix}{index}")));
            return value.Exists ? own.Concat(items) : items;
        }

        static bool IsStored(FieldInfo member) => !member.IsInitOnly
            && (member.IsPublic || member.CustomAttributes.Any(each => each.AttributeType.Name == "SerializeField"));

        static string Plain(string name) => new string(name.Where(char.IsLetterOrDigit).ToArray()).ToLowerInvariant();

        static object ValueOf(Json field, Type type, Converter convert)
        {
            Json value = field["value"];
            string kind = field["kind"].Text;
            object converted = convert(field, type);
            if (converted != null)
                return converted;
            if (kind == "list")
                return ListOf(value, type, convert);
            if (kind == "cell" || kind == "route")
            {
                object cells = kind == "cell" ? (object)value.Cell : value.Map(cell => cell.Cell);
                return value.Exists && type.IsInstanceOfType(cells) ? cells : null;
            }
            if (kind == "nested")
            {
                object nested = type.IsValueType || type.GetConstructor(Type.EmptyTypes) != null ? Activator.CreateInstance(type) : null;
                if (nested != null)
                    Fill(nested, value, convert);
                return nested;
            }
            return PlainValueOf(value, type);
        }

        static object PlainValueOf(Json value, Type type)
        {
            if (type == typeof(string))
                return value.Text;
            if (type == typeof(bool))
                return value.Flag;
            if (type.IsEnum)
            {
                string[] chosen = value.Text.Split(',').Select(Plain).ToArray();
                string names = string.Join(",", Enum.GetNames(type).Where(name => chosen.Contains(Plain(name))));
                return names == "" ? Enum.ToObject(type, value.Int) : Enum.Parse(type, names);
            }
            if (type == typeof(int))
                return value.Int;
            if (type == typeof(float))
                return (float)value.Number;
            return type == typeof(double) ? (object)value.Number : null;
        }

        static object ListOf(Json items, Type type, Converter convert)
        {
            bool isList = type.IsGenericType && type.GetGenericTypeDefinition() == typeof(List<>);
            Type itemType = isList ? type.GetGenericArguments()[0] : type.GetElementType();
            if (itemType == null)
                return null;
            IList array = Array.CreateInstance(itemType, items.Count);
            for (int i = 0; i < items.Count; ++i)
                array[i] = ValueOf(items[i], itemType, convert);
            return isList ? Activator.CreateInstance(type, array) : array;
        }
    }
}
